import type { Model } from './types.js';

const SLOT_COUNT = 8;

/** Tracks which models are loaded somewhere that the collector does not reach. The least recently used gives way. */
export class Slots {
  #slots = new WeakMap<Model, { number: number; isCurrent: boolean }>();
  /** The slots in use, least recently used first. */
  #order = new Set<{ number: number; isCurrent: boolean }>();

  /** The slot that holds `model`. If none does, `load` fills one; should that throw, nothing changes. */
  find(model: Model, load: (slot: number) => void): number {
    let slot = this.#slots.get(model);
    if (!slot?.isCurrent) {
      const [oldest] = this.#order.size === SLOT_COUNT ? this.#order : [];
      slot = { number: oldest?.number ?? this.#order.size, isCurrent: true };
      load(slot.number);
      if (oldest) {
        oldest.isCurrent = false;
        this.#order.delete(oldest);
      }
      this.#slots.set(model, slot);
    }
    this.#order.delete(slot);
    this.#order.add(slot);
    return slot.number;
  }
}
