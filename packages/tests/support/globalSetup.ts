import { packPlugin } from "../../../scripts/launcher/install.ts";

/** Packs once, before the workers would race to. */
export default async function globalSetup() {
  await packPlugin();
}
