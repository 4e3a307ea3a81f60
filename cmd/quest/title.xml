<!-- The title screen, with the save slots. -->
<hud version="2" design="320 180" integer="true" expand="true" filter="nearest">
  <include src="adventure/theme.xml"/>
  <include src="common.xml"/>
  <var name="doomed" value="-1"/>

  <box anchor="fill" fill="#1a142860"/>
  <column anchor="center" gap="6" trap="menu">
    <row gap="6">
      <animation src="sprites/torch.aseprite#used"/>
      <label class="stroked" text="The Last Beacon" font-size="16" ink="accent" shadow="0 2" shadow-color="#1a1428"/>
      <animation src="sprites/torch.aseprite#used"/>
    </row>
    <box width="284" padding="9 8" slice="adventure/ui.json#panel" layout="column" gap="3" align="wide">
      <repeat each="{slots}" as="slot" gap="3" align="wide">
        <row gap="3">
          <button id="slot" name="Slot {index + 1}" grow="1" height="22" on-click="play('sounds/confirm.wav'); start(index)">
            <row anchor="fill" margin="6 0" gap="5">
              <label text="{index + 1}" ink="accent"/>
              <label text="{if(!slot.taken, 'New game', if(slot.place == '', 'Unreadable', if(slot.won, 'Beacon lit!', slot.place)))}" grow="1"/>
              <row gap="5" hidden="{slot.place == ''}">
                <label text="[icon adventure/ui.json#coin]{slot.coins}"/>
                <label text="{slot.progress.seconds:m:ss}"/>
                <label text="{slot.saved}" ink="muted"/>
              </row>
            </row>
            <focus sound="sounds/move.wav"/>
          </button>
          <button text="Delete" name="Delete slot {index + 1}" height="22" hidden="{!slot.taken}" on-click="doomed = index"/>
        </row>
      </repeat>
      <button text="Quit" anchor="center" width="60" on-click="quit"/>
    </box>
  </column>

  <box anchor="fill" fill="#1a1428aa" trap="modal" hidden="{0 > doomed}">
    <box padding="14 10" slice="adventure/ui.json#dialogue" layout="column" gap="6">
      <label text="Delete slot {doomed + 1} for good?"/>
      <row gap="6">
        <button text="Keep" hotkey="Escape PadB" on-click="doomed = -1"/>
        <button text="Delete" on-click="delete(doomed); doomed = -1; play('sounds/back.wav')"/>
      </row>
    </box>
  </box>
  <bad-news/>
</hud>
