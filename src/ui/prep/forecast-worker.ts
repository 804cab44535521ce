// Runs in a worker, so that the page never waits for a forecast.
import { forecast } from "../../prep/forecast/forecast.ts";
import type { Forecast } from "../../prep/forecast/outlook.ts";
import type { Scenario } from "../../prep/forecast/scenario.ts";

export type WorkerReport = { done: number } | { result: Forecast };

const report = (message: WorkerReport) => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<Scenario>) => {
  report({ result: forecast(data, { onProgress: (done) => report({ done }) }) });
});
