export * from "./Memo.ts";
export * from "./RoomChanges.ts";
export * from "./membership.ts";
export * from "./roomName.ts";
export * from "./sharing.ts";
