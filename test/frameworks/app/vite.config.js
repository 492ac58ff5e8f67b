import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => ['fifteen-puzzle', 'spider-marne'].includes(tag);

export default {
  plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
  build: { rolldownOptions: { input: ['react/index.html', 'vue/index.html'] } },
};
