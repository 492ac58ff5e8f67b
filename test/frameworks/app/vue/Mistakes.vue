<!-- Compiled, never run. Each expected error shows that a type is precise. -->
<template>
  <!-- @vue-expect-error Only Spider has suits. -->
  <fifteen-puzzle :suits="2" />
  <!-- @vue-expect-error A key is a text. -->
  <spider-marne :storage-key="1" />
  <!-- @vue-expect-error Only Spider has a score. -->
  <fifteen-puzzle @game-win="({ detail }) => detail.state.score" />
</template>
