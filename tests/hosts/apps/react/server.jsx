import "pencil-games";
import { renderToString } from "react-dom/server";
import { App } from "./App.jsx";

console.log(renderToString(<App {...JSON.parse(process.argv[2])} isFromServer />));
