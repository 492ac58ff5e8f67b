<script setup lang="ts">
import type { SpiderMarneElement } from 'applet-games/spider-marne';
import { ref, useTemplateRef } from 'vue';

const rows = ref(3);
// Texts, not numbers: Vue clears a property that holds a number by writing 0, which is a seed too.
const seed = ref<string | undefined>('1');
const deal = ref('1');
const cells = ref(0);
const lastMove = ref('');
const spider = useTemplateRef<SpiderMarneElement>('spider');
</script>

<template>
  <button id="grow" @click="rows++">Add a row</button>
  <button id="unseed" @click="seed = undefined">Put in order</button>
  <button id="deal" @click="spider?.play('deal')">Deal</button>
  <output id="cells">{{ cells }}</output>
  <output id="last-move">{{ lastMove }}</output>
  <fifteen-puzzle
    :rows="rows"
    :columns="3"
    :seed="seed"
    without-log
    @game-start="cells = $event.detail.state.tiles.length"
  />
  <spider-marne
    ref="spider"
    :suits="1"
    :deal="deal"
    :fourColors="true"
    @game-move="({ detail }) => (lastMove = `${detail.moves}, ${detail.state.dealsLeft} left`)"
  />
</template>
