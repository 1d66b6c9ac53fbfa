import { createApp, createSSRApp, h, nextTick, shallowRef } from "vue";
import App from "./App.vue";

const hear = ({ type, target }) => window.app.heard.push(`${target.localName} ${type}`);
const current = shallowRef();
let app;

function show(create, props) {
  current.value = props;
  if (!app) (app = create(() => h(App, { ...current.value, hear }))).mount("#app");
  return nextTick();
}

window.app = {
  heard: [],
  define: () => import("pencil-games").then(() => undefined),
  render: (props) => show(createApp, props),
  hydrate: (props) => show(createSSRApp, props),
};
