/** What the browser keeps goes under this name. It holds the page's folder, so two copies on one host keep apart. */
export const STORAGE_NAME = `riposte ${new URL("..", import.meta.url).pathname}`;
