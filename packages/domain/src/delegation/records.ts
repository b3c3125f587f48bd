import { Delegation } from "./Delegation.ts";

export const delegationRecords = { delegation: Delegation };
