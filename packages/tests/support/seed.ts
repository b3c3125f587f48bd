import * as fc from "fast-check";

// Property tests repeat exactly. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_270_101), numRuns: 200 });
