// For the page and the worker alike, so it uses nothing that only a page has.

/**
 * Safari, and every browser on an iPhone or iPad. Some of those pose as a desktop Chrome or Firefox,
 * but only Apple's JavaScript engine gives an error a `line`.
 */
export const isAppleWebKit = /AppleWebKit\/6/.test(navigator.userAgent) || "line" in new Error();
