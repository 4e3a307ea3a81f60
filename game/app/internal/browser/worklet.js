// Plays the blocks of sound that the page sends, which hold left and right in turns.
// It hands each back once it has been played, and the page fills it again.
registerProcessor("tickhud", class extends AudioWorkletProcessor {
	blocks = [];
	played = 0; // samples of the first block

	constructor() {
		super();
		this.port.onmessage = (event) => this.blocks.push(new Float32Array(event.data));
	}

	process(inputs, [[left, right]]) {
		for (let frame = 0; frame < left.length && this.blocks.length > 0; frame++) {
			const block = this.blocks[0];
			left[frame] = block[this.played++];
			right[frame] = block[this.played++];
			if (this.played === block.length) {
				this.blocks.shift();
				this.played = 0;
				this.port.postMessage(block.buffer, [block.buffer]);
			}
		}
		return true;
	}
});
