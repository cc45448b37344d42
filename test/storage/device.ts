import { MemoryStorage } from '../support/memory-storage.js';
import { Visit, type Options } from '../support/visit.js';

export const march = (day: number, hour = 12) => new Date(2026, 2, day, hour);

/** One browser, with what it has stored. */
export class Device {
  readonly storage = new MemoryStorage();

  constructor(stored: Record<string, string> = {}) {
    for (const [key, text] of Object.entries(stored)) this.storage.set(key, text);
  }

  open(options: Options = {}) {
    return new Visit({ storage: this.storage, variant: 'walkover', ...options });
  }

  export() {
    return this.open().session.exportData();
  }

  import(data: unknown, options?: Options) {
    return this.open(options).import(data);
  }

  async winDaily(day: number) {
    (await this.open({ daily: true, date: march(day) }).dealt()).win();
  }
}
