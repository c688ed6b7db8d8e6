// A divider that is dragged, or moved with the arrow keys. It sets a percentage on its parent.

customElements.define("pane-splitter", class extends HTMLElement {
  connectedCallback() {
    const upright = this.ariaOrientation === "vertical";
    const key = `splitter${this.dataset.sets}`;
    const move = (percent) => {
      this.ariaValueNow = Math.min(Math.max(percent, this.ariaValueMin), this.ariaValueMax).toFixed(1);
      this.parentElement.style.setProperty(this.dataset.sets, `${this.ariaValueNow}%`);
      localStorage[key] = this.ariaValueNow;
    };
    if (Number(localStorage[key])) move(Number(localStorage[key]));
    this.onpointerdown = (event) => {
      event.preventDefault();
      this.setPointerCapture(event.pointerId);
    };
    this.onpointermove = (event) => {
      if (!this.hasPointerCapture(event.pointerId)) return;
      const whole = this.parentElement.getBoundingClientRect();
      const pane = this.previousElementSibling.getBoundingClientRect();
      move(100 * (upright ? (event.clientX - pane.left) / whole.width : (event.clientY - pane.top) / whole.height));
    };
    this.onkeydown = (event) => {
      const step = { ArrowLeft: -3, ArrowUp: -3, ArrowRight: 3, ArrowDown: 3 }[event.key];
      if (!step) return;
      event.preventDefault();
      move(Number(this.ariaValueNow) + step);
    };
  }
});
