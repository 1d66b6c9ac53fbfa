import type {} from "pencil-games/global";

PencilGames.registerTranslation("nl", { "action.undo": "Terug" });
window.PencilGames.registerTranslation("nl", {});

// @ts-expect-error: no such message
PencilGames.registerTranslation("nl", { undo: "Terug" });
