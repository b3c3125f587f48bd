import { Output } from "./Output.ts";

export const outputsRecords = { output: Output };
