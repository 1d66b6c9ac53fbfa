import "pencil-games";
import { createSSRApp } from "vue";
import { renderToString } from "vue/server-renderer";
import App from "./App.vue";

console.log(await renderToString(createSSRApp(App, { ...JSON.parse(process.argv[2]), hear: () => undefined })));
