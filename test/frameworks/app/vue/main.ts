import 'applet-games/fifteen-puzzle';
import 'applet-games/spider-marne';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).mount('#app');
