// Unpacks what `src/wasm/reply.rs` writes.

import type { Explanation, Sentence, Step, Summary } from './types.js';

export type Packed = [numbers: Float64Array, strings: string, attachment: unknown];

export class Reply {
  #numbers: Float64Array;
  #strings: string;
  #nextNumber = 0;
  #nextUnit = 0;
  /** Whatever Rust passed to `Reply::finish`. */
  attachment: unknown;

  constructor(packed: Packed) {
    this.#numbers = packed[0];
    this.#strings = packed[1];
    this.attachment = packed[2];
  }

  summary(namesDocuments = false): Summary {
    return { text: this.#string(), sentences: this.#sentences(namesDocuments), truncated: this.#number() === 1 };
  }

  explanation(): Explanation {
    const summary = this.summary();
    const sentences = this.#sentences(false) as Explanation['sentences'];
    for (const sentence of sentences) sentence.topic = this.#number();
    return { summary, sentences, steps: this.#list(() => this.#step()), topics: this.attachment as string[][] };
  }

  #sentences(namesDocuments: boolean): Sentence[] {
    return this.#list(() => {
      const sentence: Sentence = {
        text: this.#string(),
        start: this.#number(),
        end: this.#number(),
        index: this.#number(),
        score: this.#number(),
      };
      const document = this.#number();
      if (namesDocuments) sentence.document = document;
      return sentence;
    });
  }

  #step(): Step {
    const chosen = this.#number();
    return {
      chosen: chosen < 0 ? 'end' : chosen,
      end: this.#number(),
      candidates: this.#list(() => ({ index: this.#number(), probability: this.#number() })),
    };
  }

  #list<Item>(read: () => Item): Item[] {
    const items = [];
    for (let left = this.#number(); left > 0; left--) items.push(read());
    return items;
  }

  #string(): string {
    return this.#strings.slice(this.#nextUnit, (this.#nextUnit += this.#number()));
  }

  #number(): number {
    return this.#numbers[this.#nextNumber++];
  }
}
