import { Memo } from "./Memo.ts";

export const roomsRecords = { memo: Memo };
