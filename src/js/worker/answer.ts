// What runs on the thread, on any platform.

import * as functions from '../functions.js';
import { createModel } from '../model.js';
import { setModule } from '../module/given.js';
import type { Input, Model } from '../types.js';
import type { Request, Response } from './protocol.js';

const models: Model[] = [];

export function answer({ name, input, options, module, slot, bytes }: Request): Response {
  try {
    if (module) setModule(module);
    if (slot !== undefined) {
      if (bytes) models[slot] = createModel(bytes);
      options.model = models[slot];
    }
    return { result: functions[name](input as string & Input[], options) };
  } catch (error) {
    return { error: { name: (error as Error).name, message: (error as Error).message } };
  }
}
