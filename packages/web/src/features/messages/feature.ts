import type { Feature } from "../../app/Feature.ts";
import { WithdrawDialog } from "./WithdrawDialog.tsx";

export const feature: Feature = { dialogs: { withdraw: WithdrawDialog } };
