import type { Fact, MemoryOwner } from "../Fact.ts";
import type { MemoryLayer } from "../RecallHit.ts";
import { Postings } from "./Postings.ts";
import { Scratch } from "./Scratch.ts";
import { subjectsIn } from "./subjects.ts";
import { recallTerms } from "./terms.ts";
import { traitsOf } from "./traits.ts";

/** All that decides who may read an item. */
export interface RecallPlace extends Partial<Pick<Fact, "kind" | "shared">> {
  readonly layer: MemoryLayer;
  readonly owner: MemoryOwner;
  readonly workspaceId?: string | undefined;
}

export interface RecallItem {
  readonly id: string;
  /** Without one, it is where its conversation was `settle`d. */
  readonly place?: RecallPlace | undefined;
  readonly text: string;
  readonly time: number;
  readonly conversationId?: string | undefined;
  /** For a message: who wrote it, and what it sorts by in its conversation. */
  readonly turn?: { readonly speaker: string; readonly order: string | number } | undefined;
  /** For a fact: what its pin and importance add, from 0 to 1. */
  readonly weight?: number | undefined;
  /** For a fact: the message that it was learned from. */
  readonly learnedFrom?: string | undefined;
  readonly expiresAt?: number | undefined;
}

/** The items that share a place. */
export interface Bin {
  readonly number: number;
  readonly place: RecallPlace;
  readonly speakers: Set<string>;
  items: number;
  terms: number;
}

interface Conversation {
  readonly id: string;
  bin: Bin | undefined;
  /** The turn added last. The next one usually belongs right beside it. */
  finger: Indexed | undefined;
}

/** What is kept of an item. Its text is not. */
export interface Indexed {
  readonly id: string;
  readonly slot: number;
  readonly time: number;
  readonly conversation: Conversation | undefined;
  readonly speaker: string | undefined;
  readonly order: string | number;
  readonly weight: number;
  readonly learnedFrom: string | undefined;
  readonly traits: number;
  previous: Indexed | undefined;
  next: Indexed | undefined;
}

/** Only this much of an item's text is searched. */
const recalledLength = 20_000;

/** All layers of memory, by term. It keeps turns in order, so that each knows its neighbours. */
export class RecallIndex {
  readonly postings = new Postings();
  readonly scratch = new Scratch();
  /** By slot. An item that changes takes a new one. */
  readonly items: Array<Indexed | undefined> = [];
  readonly lengths: Array<number> = [];
  readonly times: Array<number> = [];
  /** The number of each slot's bin, or 0 if nobody may read it. */
  readonly binNumbers: Array<number> = [];
  readonly bins: Array<Bin> = [];
  /** Counts the times that items already here have changed place. */
  moves = 0;

  readonly #byId = new Map<string, Indexed>();
  readonly #binsByPlace = new Map<string, Bin>();
  readonly #conversations = new Map<string, Conversation>();
  readonly #expiries = new Map<string, number>();

  get size(): number {
    return this.bins.reduce((sum, { items }) => sum + items, 0);
  }

  get(id: string): Indexed | undefined {
    return this.#byId.get(id);
  }

  binAt(slot: number): Bin | undefined {
    return this.bins[(this.binNumbers[slot] ?? 0) - 1];
  }

  put({ id, place, time, turn, conversationId, expiresAt, ...item }: RecallItem): void {
    this.remove(id);
    const text = item.text.slice(0, recalledLength);
    const terms = recallTerms(text);
    const conversation =
      conversationId === undefined ? undefined : this.#conversation(conversationId);
    const indexed: Indexed = {
      id,
      slot: this.items.length,
      time,
      conversation,
      speaker: turn?.speaker,
      order: turn?.order ?? 0,
      weight: item.weight ?? 0,
      learnedFrom: item.learnedFrom,
      traits: traitsOf(text),
      previous: undefined,
      next: undefined,
    };
    this.items.push(indexed);
    this.lengths.push(terms.length);
    this.times.push(time);
    this.binNumbers.push(0);
    this.postings.add(indexed.slot, terms.concat(subjectsIn(terms)));
    this.#byId.set(id, indexed);
    if (expiresAt !== undefined) this.#expiries.set(id, expiresAt);
    if (turn && conversation) link(indexed, conversation);
    this.#file(indexed, place ? this.#bin(place) : conversation?.bin);
  }

  remove(id: string): void {
    const item = this.#byId.get(id);
    if (!item) return;
    const { previous, next, conversation } = item;
    if (previous) previous.next = next;
    if (next) next.previous = previous;
    if (conversation?.finger === item) conversation.finger = previous ?? next;
    this.#file(item, undefined);
    this.items[item.slot] = undefined;
    this.#byId.delete(id);
    this.#expiries.delete(id);
  }

  /** Says where a conversation's turns are, now and later. With no place, nobody reads them. */
  settle(conversationId: string, place: RecallPlace | undefined): void {
    const conversation = this.#conversation(conversationId);
    const bin = place && this.#bin(place);
    if (bin === conversation.bin) return;
    conversation.bin = bin;
    const { finger } = conversation;
    if (finger) this.moves++;
    for (let turn = finger; turn; turn = turn.previous) this.#file(turn, bin);
    for (let turn = finger?.next; turn; turn = turn.next) this.#file(turn, bin);
  }

  expire(now: number): void {
    for (const [id, expiresAt] of this.#expiries) if (expiresAt <= now) this.remove(id);
  }

  #file({ slot, speaker }: Indexed, bin: Bin | undefined): void {
    const length = this.lengths[slot] ?? 0;
    const old = this.binAt(slot);
    if (old) {
      old.items--;
      old.terms -= length;
    }
    this.binNumbers[slot] = bin?.number ?? 0;
    if (!bin) return;
    bin.items++;
    bin.terms += length;
    if (speaker !== undefined) bin.speakers.add(speaker);
  }

  #bin(place: RecallPlace): Bin {
    const key = JSON.stringify(place);
    let bin = this.#binsByPlace.get(key);
    if (!bin) {
      bin = { number: this.bins.length + 1, place, speakers: new Set(), items: 0, terms: 0 };
      this.bins.push(bin);
      this.#binsByPlace.set(key, bin);
    }
    return bin;
  }

  #conversation(id: string): Conversation {
    const conversation = this.#conversations.get(id) ?? { id, bin: undefined, finger: undefined };
    this.#conversations.set(id, conversation);
    return conversation;
  }
}

const link = (turn: Indexed, conversation: Conversation): void => {
  let previous = conversation.finger;
  let next = previous?.next;
  while (previous && previous.order > turn.order) [previous, next] = [previous.previous, previous];
  while (next && next.order <= turn.order) [previous, next] = [next, next.next];
  turn.previous = previous;
  turn.next = next;
  if (previous) previous.next = turn;
  if (next) next.previous = turn;
  conversation.finger = turn;
};
