import type { TicTacToeElement } from "pencil-games/tic-tac-toe";
import { useRef, useState } from "react";

export function Right() {
  const game = useRef<TicTacToeElement>(null);
  return (
    <tic-tac-toe
      key="game"
      ref={game}
      className="game"
      style={{ margin: 0 }}
      size={4}
      strategy="unbeatable"
      first="computer"
      opponent="computer"
      position="a1 b2"
      readonly={false}
      coordinates
      controls="undo hint"
      storage="session"
      storage-key="lesson"
      seed={1}
      delay="0"
      label="Lesson"
      ongamemove={({ detail }) => detail.move.toUpperCase()}
      ongameover={() => game.current?.newGame()}
    >
      <p>Loading</p>
    </tic-tac-toe>
  );
}

export function FromState({ state }: { state: NonNullable<TicTacToeElement["state"]> }) {
  const [strategy, setStrategy] = useState(state.strategy);
  return (
    <tic-tac-toe
      class="game"
      size={state.size}
      strategy={strategy}
      position={null}
      ongamestart={({ detail }) => setStrategy(detail.state.strategy)}
    />
  );
}

export function Exercises({ state }: { state: NonNullable<TicTacToeElement["state"]> }) {
  const [step, setStep] = useState(state.step);
  return [
    <tic-tac-toe opponent="human" names={["Ada", null]} seat="second" record={state.record} />,
    <tic-tac-toe goal="win" marks={step ? ["a1", "b2=A"] : null} ongamestep={({ detail }) => setStep(detail.step)} />,
    <tic-tac-toe puzzle="hard" seed="daily" ongameverdict={({ detail }) => detail.verdict === "solved"} />,
    // @ts-expect-error: no such seat
    <tic-tac-toe seat="human" />,
    // @ts-expect-error: no such difficulty
    <tic-tac-toe puzzle="expert" />,
  ];
}

export function Wrong() {
  const input = useRef<HTMLInputElement>(null);
  return [
    // @ts-expect-error: a strategy of the other game
    <tic-tac-toe strategy="expert" />,
    // @ts-expect-error: React would listen for "GameMove"
    <tic-tac-toe onGameMove={() => undefined} />,
    // @ts-expect-error: a detail of another event
    <tic-tac-toe ongamestart={({ detail }) => detail.move} />,
    // @ts-expect-error: a ref for another element
    <tic-tac-toe ref={input} />,
    // @ts-expect-error: React's own props keep their types
    <tic-tac-toe className={1} />,
    // @ts-expect-error: nothing here imports this game
    <dots-and-boxes />,
  ];
}
