import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { embed } from "./tools/embed.ts";
import { fonts } from "./tools/fonts.ts";

export default defineConfig({
  plugins: [fonts(), viteSingleFile(), embed("boardpress.html")],
  build: {
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  logLevel: "warn",
});
