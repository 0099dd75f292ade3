declare module '@huggingface/transformers';
