// The page takes its language from `navigator` as it loads. Import this first to get English on any machine.

Object.defineProperty(globalThis, "navigator", { value: { language: "en-US" } });
