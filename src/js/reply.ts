// Unpacks what `src/wasm/reply.rs` writes.

import type { Explanation, Keyword, Section, Sentence, Step, Summary } from './types.js';

export type Packed = [numbers: Float64Array, strings: string, attachment: unknown];

export class Reply {
  #numbers: Float64Array;
  #strings: string;
  #nextNumber = 0;
  #nextUnit = 0;
  /** Whatever Rust passed to `Reply::finish_with`. */
  attachment: unknown;

  constructor(packed: Packed) {
    this.#numbers = packed[0];
    this.#strings = packed[1];
    this.attachment = packed[2];
  }

  summary(namesDocuments = false): Summary {
    const summary: Summary = {
      text: this.#string(),
      sentences: this.#sentences(namesDocuments),
      truncated: this.#number() === 1,
    };
    if (this.#isPresent()) summary.title = this.#string();
    if (this.#isPresent()) summary.matched = this.#number() === 1;
    return summary;
  }

  explanation(namesDocuments = false): Explanation {
    const summary = this.summary(namesDocuments);
    const sentences = this.#sentences(namesDocuments) as Explanation['sentences'];
    for (const sentence of sentences) sentence.topic = this.#number();
    return { summary, sentences, steps: this.#list(() => this.#step()), topics: this.#list(() => this.#stringList()) };
  }

  sections(): Section[] {
    return this.#list(() => ({
      heading: this.#string(),
      level: this.#number(),
      start: this.#number(),
      end: this.#number(),
      summary: this.summary(),
      ...(this.#isPresent() && { time: this.#number() }),
    }));
  }

  keywords(): Keyword[] {
    return this.#list(() => ({ text: this.#string(), score: this.#number() }));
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
      if (this.#isPresent(1)) sentence.headings = this.#stringList();
      if (this.#isPresent()) sentence.speaker = this.#string();
      if (this.#isPresent()) sentence.time = this.#number();
      if (this.#isPresent()) sentence.relevance = this.#number();
      if (this.#isPresent(1)) sentence.support = this.#list(() => this.#number());
      return sentence;
    });
  }

  #step(): Step {
    return {
      chosen: this.#isPresent() ? this.#number() : 'end',
      end: this.#number(),
      candidates: this.#list(() => ({ index: this.#number(), probability: this.#number() })),
      reasons: this.#list(() => ({ name: this.#string(), weight: this.#number() })),
    };
  }

  /** Whether the next field applies, as its number or length shows by reaching `least`. If not, it is skipped. */
  #isPresent(least = 0): boolean {
    if (this.#numbers[this.#nextNumber] >= least) return true;
    this.#nextNumber++;
    return false;
  }

  #stringList(): string[] {
    return this.#list(() => this.#string());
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
