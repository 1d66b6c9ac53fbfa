import vue from "@vitejs/plugin-vue";

const isCustomElement = (tag) => tag === "dots-and-boxes" || tag === "tic-tac-toe";

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
