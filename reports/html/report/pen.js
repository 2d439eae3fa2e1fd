// A canvas that is sharp on any screen, and draws in the colours of the page's theme.

const FONT = '12px system-ui, sans-serif';

export class Pen {
	/**
	 * Clears the canvas, and makes it this large in the page's pixels.
	 * @param {HTMLCanvasElement} canvas
	 * @param {number} width
	 * @param {number} height
	 */
	constructor(canvas, width, height) {
		const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
		if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
		this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
		this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
		this.context.clearRect(0, 0, width, height);
		this.context.font = FONT;
		this.context.textBaseline = 'middle';
		this.style = getComputedStyle(canvas);
		/** @type {Map<string, string>} */
		this.colors = new Map();
	}

	/**
	 * @param {string} color A variable of the style sheet, such as "--ink", or a colour itself.
	 * @param {number} opacity
	 */
	use(color, opacity = 1) {
		const value = this.colors.get(color) ?? (this.style.getPropertyValue(color) || color);
		this.colors.set(color, value);
		this.context.fillStyle = this.context.strokeStyle = value;
		this.context.globalAlpha = opacity;
		return this;
	}

	/** @type {(left: number, top: number, right: number, bottom: number) => void} */
	box(left, top, right, bottom) {
		// Zoomed in, a span can be wider than a canvas can count.
		const [from, to] = [Math.max(left, -10), Math.min(right, this.context.canvas.width + 1e4)];
		this.context.fillRect(from, top, to - from, bottom - top);
	}

	/**
	 * @param {number[]} points Each x and then its y. A NaN breaks the line.
	 * @param {number} width
	 * @param {number[]} dashes
	 */
	line(points, width = 1, dashes = []) {
		const { context } = this;
		context.beginPath();
		for (let i = 0; i < points.length; i += 2)
			context[isNaN(points[i - 1]) ? 'moveTo' : 'lineTo'](points[i], points[i + 1]);
		context.lineWidth = width;
		context.lineJoin = 'bevel';
		context.setLineDash(dashes);
		context.stroke();
	}

	/**
	 * The mark of a janky frame, above the point.
	 * @param {number} x
	 * @param {number} y
	 */
	triangle(x, y, isHollow = false) {
		this.line([x - 3.5, y - 3, x + 3.5, y - 3, x, y - 9.5, x - 3.5, y - 3]);
		if (!isHollow) this.context.fill();
	}

	/**
	 * @param {string} text
	 * @param {number} x
	 * @param {number} y
	 * @param {CanvasTextAlign} align
	 * @param {number} room The text is left out if it is wider.
	 */
	text(text, x, y, align = 'left', room = Infinity) {
		this.context.textAlign = align;
		if (this.context.measureText(text).width <= room) this.context.fillText(text, x, y);
	}

	/** @type {(left: number, right: number, draw: () => void) => void} */
	within(left, right, draw) {
		this.context.save();
		this.context.beginPath();
		this.context.rect(left, 0, right - left, 1e4);
		this.context.clip();
		draw();
		this.context.restore();
	}
}
