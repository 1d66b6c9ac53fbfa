<script setup>
defineProps(["dots", "noughts", "hear"]);
</script>

<template>
  <main>
    <dots-and-boxes
      v-bind="dots"
      @gameready="hear"
      @gamestart="hear"
      @gamemove="hear"
      @gameundo="hear"
      @gameover="hear"
      @gameerror="hear"
    >
      <p>Loading</p>
    </dots-and-boxes>
    <tic-tac-toe
      v-bind="noughts"
      @gameready="hear"
      @gamestart="hear"
      @gamemove="hear"
      @gameundo="hear"
      @gameover="hear"
      @gameerror="hear"
    />
  </main>
</template>
