<hud version="2">
  <!-- Keys and pads have a control of their own for this. -->
  <button text="Pause" anchor="bottom" min-width="150" min-height="72" opacity="0.7"
          hidden="{device != 'touch'}" focusable="false" waive="reach" on-click="pause"/>
</hud>
