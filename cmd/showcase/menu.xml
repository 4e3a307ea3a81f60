<hud version="2" design="1280 720" expand="true">
  <panel trap="menu" width="520">
    <label role="title" text="Five HUDs, five files"/>
    <repeat each="{demos}" as="demo">
      <box layout="column" gap="2" padding="14 10" radius="8" fill="#fff1" on-click="open(index)" hotkey="{index + 1}">
        <label role="strong" text="{index + 1}  {demo.name}"/>
        <label ink="muted" text="{demo.about}" wrap="true"/>
        <hover fill="#fff3"/>
      </box>
    </repeat>
    <label role="small" ink="muted" text="F9 comes back here"/>
  </panel>
</hud>
