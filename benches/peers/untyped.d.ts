declare module 'lexrank.js';
declare module 'node-summarizer';
declare module 'ts-textrank';
declare module 'wink-eng-lite-web-model';
declare module 'wink-nlp';
