// TickhudStore keeps files in localStorage, each as its time, a colon, and one character for each byte.
// As on a disk, games on one site share /home, and each has a folder of its own for /game.
"use strict";

class TickhudStore {
	#game;

	constructor(name) {
		this.#game = `tickhud:${name}:`;
	}

	// It is null where the user or the page around this one forbids it.
	get #storage() {
		try {
			return localStorage;
		} catch {
			return null;
		}
	}

	#key(path) {
		return (path.startsWith("/game/") ? this.#game : "tickhud::") + path;
	}

	paths() {
		return Object.keys(this.#storage ?? {}).flatMap((key) => {
			const path = key.slice(key.indexOf(":/") + 1);
			return key === this.#key(path) ? [path] : [];
		});
	}

	get(path) {
		const value = this.#storage?.getItem(this.#key(path));
		if (!value) {
			return undefined;
		}
		const colon = value.indexOf(":");
		const bytes = new Uint8Array(value.length - colon - 1).map((_, i) => value.charCodeAt(colon + 1 + i));
		return { path, bytes, size: bytes.length, time: Number(value.slice(0, colon)) || 0 };
	}

	set(path, file) {
		const storage = this.#storage ?? TickhudFiles.fail("EACCES");
		const mostArguments = 8192;
		let value = `${file.time}:`;
		for (let start = 0; start < file.size; start += mostArguments) {
			value += String.fromCharCode(...file.bytes.subarray(start, Math.min(start + mostArguments, file.size)));
		}
		try {
			storage.setItem(this.#key(path), value);
		} catch (error) {
			TickhudFiles.fail(error.name === "QuotaExceededError" ? "ENOSPC" : "EACCES");
		}
	}

	delete(path) {
		this.#storage?.removeItem(this.#key(path));
	}
}
