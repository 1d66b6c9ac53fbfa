import { useCallback } from "react";

const EVENTS = ["gameready", "gamestart", "gamemove", "gameundo", "gameover", "gameerror"];

export function App({ dots, noughts, hear, isFromServer }) {
  // React does not attach the listener props of a custom element that it hydrates, so docs/embedding.md uses a ref.
  const ref = useCallback(
    (game) => {
      for (const type of EVENTS) game.addEventListener(type, hear);
      return () => EVENTS.forEach((type) => game.removeEventListener(type, hear));
    },
    [hear],
  );
  const listeners = isFromServer ? { ref } : Object.fromEntries(EVENTS.map((type) => [`on${type}`, hear]));
  return (
    <main>
      <dots-and-boxes {...dots} {...listeners}>
        <p>Loading</p>
      </dots-and-boxes>
      <tic-tac-toe {...noughts} {...listeners} />
    </main>
  );
}
