<hud version="2">
  <class name="big" min-width="220" min-height="42"/>
  <class name="hint" role="small" ink="muted" align="center"/>
  <var name="screen" value="main"/>
  <var name="tab" value="0"/>

  <template name="options">
    <panel anchor="center">
      <label role="title" text="Options"/>
      <tabs value="{tab}" width="520" height="420">
        <page title="Game">
          <column gap="20" padding="8 12">
            <grid columns="2">
              <label text="Music"/>
              <slider id="music" value="{settings.music}" step="0.1" grow="1" on-change="changed; beep"/>
              <label text="Effects"/>
              <slider id="effects" value="{settings.effects}" step="0.1" grow="1" on-change="changed; beep"/>
            </grid>
            <toggle text="Fire without holding the button" value="{settings.autofire}" on-change="changed"/>
            <toggle text="Shake the screen" value="{settings.shake}" on-change="changed"/>
            <row gap="32">
              <button class="big" text="Full screen on or off" on-click="beep; fullscreen = !fullscreen"/>
              <toggle text="Read aloud" value="{settings.narrate}" on-change="changed"/>
            </row>
          </column>
        </page>
        <page title="Controls">
          <column gap="6">
            <row gap="6" justify="end" live="unspoken">
              <label class="hint" text="KEYBOARD" width="214"/>
              <label class="hint" text="GAMEPAD" width="214"/>
            </row>
            <repeat each="{bindings}" as="b" gap="6">
              <row gap="6">
                <label text="{b.action}" grow="1" live="unspoken"/>
                <key-field name="{b.action}, keyboard" value="{b.names[0]}" width="214" on-change="rebind(index, 0)"/>
                <key-field name="{b.action}, gamepad" value="{b.names[1]}" width="214" on-change="rebind(index, 1)"/>
              </row>
            </repeat>
          </column>
          <button text="Restore the usual controls" on-click="restore"/>
        </page>
      </tabs>
      <button class="big" text="Back" on-click="beep; back"/>
    </panel>
  </template>
</hud>
