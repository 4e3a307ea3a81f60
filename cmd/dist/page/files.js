// TickhudFiles is the file system that Go's os package sees.
//
// The game's packed files lie under /game, which is the working folder. What the game writes is kept in
// localStorage, whole, when its file is closed or synced: if that fails, the old content stays. Files under
// /tmp, and drafts whose names end in .tmp, are kept in memory. An empty folder does not outlast the page.
"use strict";

class TickhudFiles {
	static flags = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };

	#store;
	#packed = new Map(); // files by their paths, each as { path, bytes, size, time }
	#temporary = new Map();
	#folders = new Set(["/", "/game", "/home", "/tmp"]);
	#handles = new Map(); // by their descriptors
	#nextDescriptor = 3;
	#inodes = new Map();
	#working = "/game";

	constructor(name) {
		this.#store = new TickhudStore(name);
	}

	// install gives Go the part of Node's modules that it calls. Every answer comes at once.
	install(writeOutput, writeErrors) {
		const fs = { constants: TickhudFiles.flags };
		const calls = "open close read write fsync ftruncate truncate stat lstat fstat readdir mkdir rmdir unlink rename chmod fchmod " +
			"chown fchown lchown utimes link symlink readlink";
		for (const name of calls.split(" ")) {
			fs[name] = (...args) => this.#answer(name, args.pop(), args);
		}
		fs.writeSync = (descriptor, bytes) => {
			(descriptor === 1 ? writeOutput : writeErrors)(bytes);
			return bytes.length;
		};
		const write = fs.write;
		fs.write = (descriptor, bytes, ...rest) =>
			descriptor < 3 ? rest.pop()(null, fs.writeSync(descriptor, bytes)) : write(descriptor, bytes, ...rest);
		globalThis.fs = fs;
		globalThis.path = { resolve: (path) => this.#resolve(path) };
		globalThis.process.cwd = () => this.#working;
		globalThis.process.chdir = (path) => { this.#working = this.#folder(path); };
	}

	#answer(name, callback, args) {
		let result;
		try {
			result = this[name] ? this[name](...args) : TickhudFiles.fail("ENOSYS");
		} catch (error) {
			// Go panics for a code that it does not know.
			return callback({ code: typeof error.code === "string" ? error.code : "EIO" });
		}
		callback(null, result);
	}

	static fail(code) {
		throw Object.assign(new Error(code), { code });
	}

	pack(name, bytes) {
		const path = this.#resolve(name);
		this.#packed.set(path, { path, bytes, size: bytes.length, time: 0 });
		for (let folder = this.#parent(path); !this.#folders.has(folder); folder = this.#parent(folder)) {
			this.#folders.add(folder);
		}
	}

	// flushAll keeps, as far as it can, what an ending program has left open.
	flushAll() {
		for (const descriptor of this.#handles.keys()) {
			this.#answer("fsync", () => {}, [descriptor]);
		}
	}

	#resolve(path) {
		const parts = [];
		for (const part of (path.startsWith("/") ? path : `${this.#working}/${path}`).split("/")) {
			if (part === "..") {
				parts.pop();
			} else if (part !== "" && part !== ".") {
				parts.push(part);
			}
		}
		return "/" + parts.join("/");
	}

	#parent(path) {
		return path.slice(0, path.lastIndexOf("/")) || "/";
	}

	#isTemporary(path) {
		return path.startsWith("/tmp/") || path.endsWith(".tmp");
	}

	#unsaved() {
		return [...this.#handles.values()].map(({ file }) => file).filter((file) => file?.changed && file.path);
	}

	#find(path) {
		return this.#unsaved().find((file) => file.path === path) ?? this.#temporary.get(path) ?? this.#store.get(path) ?? this.#packed.get(path);
	}

	#keep(file, path) {
		if (this.#isTemporary(path)) {
			this.#temporary.set(path, file);
		} else {
			this.#store.set(path, file);
		}
		file.changed = false;
	}

	#drop(path) {
		this.#temporary.delete(path);
		this.#store.delete(path);
	}

	#written() {
		return [...this.#temporary.keys(), ...this.#store.paths(), ...this.#unsaved().map((file) => file.path)];
	}

	#isFolder(path) {
		return this.#folders.has(path) || this.#written().some((other) => other.startsWith(path + "/"));
	}

	// #folder resolves the path of a folder that must be there.
	#folder(name) {
		const path = this.#resolve(name);
		return this.#isFolder(path) ? path : TickhudFiles.fail(this.#find(path) ? "ENOTDIR" : "ENOENT");
	}

	// #ownFile returns a file that may be moved or removed.
	#ownFile(name) {
		const path = this.#resolve(name);
		const file = this.#find(path) ?? TickhudFiles.fail(this.#isFolder(path) ? "EISDIR" : "ENOENT");
		return file === this.#packed.get(path) ? TickhudFiles.fail("EROFS") : file;
	}

	#handle(descriptor) {
		return this.#handles.get(descriptor) ?? TickhudFiles.fail("EBADF");
	}

	#resize(file, size) {
		if (size > file.bytes.length) {
			const larger = new Uint8Array(Math.max(size, 2 * file.bytes.length));
			larger.set(file.bytes.subarray(0, file.size));
			file.bytes = larger;
		}
		file.bytes.fill(0, file.size, size);
		Object.assign(file, { size, time: Date.now(), changed: true });
	}

	open(name, flags) {
		const { O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND, O_DIRECTORY } = TickhudFiles.flags;
		const path = flags & O_DIRECTORY ? this.#folder(name) : this.#resolve(name);
		const writes = (flags & (O_WRONLY | O_RDWR)) !== 0;
		let file = this.#find(path);
		if (file && flags & O_CREAT && flags & O_EXCL) {
			TickhudFiles.fail("EEXIST");
		} else if (!file && this.#isFolder(path)) {
			if (writes) {
				TickhudFiles.fail("EISDIR");
			}
		} else if (!file && !(flags & O_CREAT)) {
			TickhudFiles.fail("ENOENT");
		} else if (!file) {
			this.#folder(this.#parent(path));
			file = { path, bytes: new Uint8Array(), size: 0, time: Date.now(), changed: true };
		} else if (writes && file === this.#packed.get(path)) {
			file = { ...file, bytes: file.bytes.slice() };
		}
		if (writes && flags & O_TRUNC) {
			this.#resize(file, 0);
		}
		this.#handles.set(this.#nextDescriptor, { path, file, writes, appends: flags & O_APPEND, place: 0 });
		return this.#nextDescriptor++;
	}

	close(descriptor) {
		try {
			this.fsync(descriptor);
		} finally {
			this.#handles.delete(descriptor);
		}
	}

	fsync(descriptor) {
		const { file } = this.#handle(descriptor);
		if (file?.changed && file.path) {
			this.#keep(file, file.path);
		}
	}

	read(descriptor, buffer, offset, length, position) {
		const handle = this.#handle(descriptor);
		const file = handle.file ?? TickhudFiles.fail("EISDIR");
		const start = position ?? handle.place;
		const part = file.bytes.subarray(start, Math.min(start + length, file.size));
		buffer.set(part, offset);
		handle.place += position === null ? part.length : 0;
		return part.length;
	}

	write(descriptor, buffer, offset, length, position) {
		const handle = this.#handle(descriptor);
		const file = handle.writes ? handle.file : TickhudFiles.fail("EBADF");
		const start = handle.appends ? file.size : position ?? handle.place;
		this.#resize(file, Math.max(file.size, start + length));
		file.bytes.set(buffer.subarray(offset, offset + length), start);
		handle.place = position === null ? start + length : handle.place;
		return length;
	}

	ftruncate(descriptor, size) {
		const handle = this.#handle(descriptor);
		this.#resize(handle.writes ? handle.file : TickhudFiles.fail("EBADF"), size);
	}

	truncate(name, size) {
		const descriptor = this.open(name, TickhudFiles.flags.O_WRONLY);
		this.ftruncate(descriptor, size);
		this.close(descriptor);
	}

	#describe(path, file) {
		if (!this.#inodes.has(path)) {
			this.#inodes.set(path, this.#inodes.size + 1);
		}
		const time = file?.time ?? 0;
		return {
			dev: 1, ino: this.#inodes.get(path), mode: file ? 0o100644 : 0o040755, nlink: 1, uid: 0, gid: 0, rdev: 0,
			size: file?.size ?? 0, blksize: 4096, blocks: 0, atimeMs: time, mtimeMs: time, ctimeMs: time,
			isDirectory: () => !file,
		};
	}

	stat(name) {
		const path = this.#resolve(name);
		const file = this.#find(path);
		return this.#describe(file ? path : this.#folder(path), file);
	}

	lstat(name) {
		return this.stat(name);
	}

	fstat(descriptor) {
		const { path, file } = this.#handle(descriptor);
		return this.#describe(path, file);
	}

	readdir(name) {
		const prefix = this.#folder(name).replace(/\/?$/, "/");
		const below = [...this.#folders, ...this.#packed.keys(), ...this.#written()].filter((path) => path.startsWith(prefix) && path !== prefix);
		return [...new Set(below.map((path) => path.slice(prefix.length).split("/")[0]))];
	}

	mkdir(name) {
		const path = this.#resolve(name);
		if (this.#find(path) || this.#isFolder(path)) {
			TickhudFiles.fail("EEXIST");
		}
		this.#folders.add(this.#folder(this.#parent(path)));
		this.#folders.add(path);
	}

	rmdir(name) {
		if (this.readdir(name).length > 0) {
			TickhudFiles.fail("ENOTEMPTY");
		}
		this.#folders.delete(this.#resolve(name));
	}

	unlink(name) {
		const file = this.#ownFile(name);
		this.#drop(file.path);
		this.#folders.add(this.#parent(file.path));
		file.path = null; // closing it must not bring it back
	}

	// rename moves only files.
	rename(from, to) {
		const file = this.#ownFile(from);
		const path = this.#resolve(to);
		this.#folder(this.#parent(path));
		if (path !== file.path) {
			this.#keep(file, path);
			this.#drop(file.path);
			this.#folders.add(this.#parent(file.path));
			file.path = path;
		}
	}

	// Files have no modes here, and a program that sets one should go on.
	chmod() {}

	fchmod() {}
}
