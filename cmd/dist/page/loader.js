// Loads the game with a progress bar, runs it, and says how it has ended.
"use strict";

(() => {
	const element = (id) => document.getElementById(id);
	const manifest = JSON.parse(element("manifest").textContent);
	const files = new TickhudFiles(manifest.name);
	let ended = false;

	function end(message, details = "") {
		if (ended) {
			return;
		}
		ended = true;
		files.flushAll();
		document.exitPointerLock?.();
		element("message").textContent = message;
		element("details").textContent = details;
		element("details").hidden = details === "";
		element("progress").hidden = true;
		element("again").hidden = false;
		element("status").hidden = false;
		element("tickhud").hidden = true;
	}

	// The console gets whole lines. The page keeps the latest, to show if the game fails.
	const longestLog = 65536;
	let log = "";
	function newOutput(print) {
		const decoder = new TextDecoder();
		let pending = "";
		return (bytes) => {
			const text = decoder.decode(bytes, { stream: true });
			log = (log + text).slice(-longestLog);
			const lines = (pending + text).split("\n");
			pending = lines.pop();
			lines.forEach((line) => print(line));
		};
	}

	function exit(code) {
		const crash = log.search(/^(panic|fatal error): /m);
		if (code === 0) {
			end("The game has ended.");
		} else if (crash >= 0) {
			end("The game has crashed. Its maker will want to see the text below.", log.slice(crash).trim());
		} else {
			end("The game has stopped with an error.", log.trim());
		}
	}

	async function get(file) {
		const response = await fetch(file.url);
		if (!response.ok) {
			throw new Error(`${file.url}: the server answers ${response.status} ${response.statusText}`);
		}
		countBytes(response.clone()).catch(() => {}); // whoever reads the response reports it
		return response;
	}

	// The sizes are the manifest's, since a server may compress what it sends.
	async function countBytes(response) {
		const progress = element("progress");
		progress.max = manifest.program.size + (manifest.data?.size ?? 0);
		const reader = response.body.getReader();
		for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
			progress.value += chunk.value.length;
		}
	}

	async function compile() {
		const type = "application/wasm";
		const response = await get(manifest.program);
		// A browser keeps compiled code only for the response itself, but not every server knows the type.
		const typed = response.headers.get("Content-Type") === type ? response : new Response(response.body, { headers: { "Content-Type": type } });
		return WebAssembly.compileStreaming(typed);
	}

	async function unpack() {
		const data = manifest.data ? new Uint8Array(await (await get(manifest.data)).arrayBuffer()) : new Uint8Array();
		if (data.length !== (manifest.data?.size ?? 0)) {
			throw new Error(`${manifest.data.url} has ${data.length} bytes, and not ${manifest.data.size}`);
		}
		for (const { path, offset, size } of manifest.files) {
			files.pack(path, data.subarray(offset, offset + size));
		}
	}

	// These are the attributes that the game asks for. Making the context here overlaps it with the download.
	const hasWebGL2 = () => element("tickhud").getContext("webgl2", { alpha: false, antialias: false, depth: false }) !== null;

	async function play() {
		if (location.protocol === "file:") {
			return end("A browser runs this game only from a web server.", "In its folder, run: python3 -m http.server");
		}
		if (typeof WebAssembly !== "object") {
			return end("This game needs WebAssembly, which this browser lacks or has turned off.");
		}
		const loading = Promise.all([compile(), unpack()]);
		loading.catch(() => {}); // it is awaited below, unless there is worse news
		if (!hasWebGL2()) {
			return end("This game needs WebGL 2, which this browser lacks or has turned off. Try another browser, or turn on hardware acceleration.");
		}
		const go = new Go();
		go.argv = [manifest.name];
		go.env = { HOME: "/home", TMPDIR: "/tmp" };
		go.exit = exit;
		let instance;
		try {
			const [module] = await loading;
			instance = await WebAssembly.instantiate(module, go.importObject);
		} catch (error) {
			return end("The game could not be loaded.", error.message);
		}
		element("message").textContent = "Starting…";
		await go.run(instance);
	}

	function crash(error) {
		end("The game has crashed. Its maker will want to see the text below.", error.stack ?? String(error));
	}

	files.install(newOutput(console.log), newOutput(console.warn));
	element("again").addEventListener("click", () => location.reload());
	element("tickhud").addEventListener("firstframe", () => {
		performance.mark("first frame");
		element("status").hidden = true;
	});
	// These come from the program's own code, as when its stack overflows, and Go never sees them.
	addEventListener("error", ({ error }) => {
		if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
			crash(error);
		}
	});
	// A handler or a promise that has outlasted the program throws when it calls into it.
	for (const kind of ["error", "unhandledrejection"]) {
		addEventListener(kind, (event) => ended && event.preventDefault());
	}
	// The game has ended as the page was left, so one that is brought back starts again.
	addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
	play().catch(crash);
})();
