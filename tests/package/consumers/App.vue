<script setup lang="ts">
import "pencil-games";
import { useTemplateRef } from "vue";

const game = useTemplateRef("game");
const restart = () => game.value?.newGame();
const resign = () => game.value?.resign();
// @ts-expect-error: no such method
const surrender = () => game.value?.surrender();
</script>

<template>
  <dots-and-boxes
    ref="game"
    class="game"
    size="4x5"
    strategy="crafty"
    first="computer"
    opponent="computer"
    position="a1-b1"
    :readonly="false"
    coordinates
    controls="undo hint"
    storage="session"
    storage-key="lesson"
    :seed="1"
    delay="0"
    label="Lesson"
    @gamemove="({ detail }) => detail.boxes.join()"
    @gameover="restart"
    @click="resign"
  >
    <p>Loading</p>
  </dots-and-boxes>

  <dots-and-boxes v-if="game?.state" :size="game.state.size" :strategy="game.state.strategy" :position="null" />

  <dots-and-boxes strategy="ladder" :level="2" :names="['Ada', null]" seat="second" :record="game?.state?.record" />
  <tic-tac-toe
    puzzle="hard"
    seed="daily"
    goal="draw"
    marks="a1 b2=A"
    @gameverdict="({ detail }) => detail.verdict === 'solved' && surrender()"
    @gamestep="({ detail }) => detail.step?.toFixed()"
  />

  <!-- @vue-expect-error no such goal -->
  <tic-tac-toe goal="lose" />
  <!-- @vue-expect-error no such level -->
  <dots-and-boxes level="easy" />
  <!-- @vue-expect-error a strategy of the other game -->
  <tic-tac-toe strategy="crafty" />
  <!-- @vue-expect-error a detail of another event -->
  <tic-tac-toe @gamestart="({ detail }) => detail.move" />
  <!-- @vue-expect-error no such attribute -->
  <tic-tac-toe difficulty="easy" />
</template>
