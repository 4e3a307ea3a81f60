<!-- The adventure's HUD, and what this game shows over it. -->
<hud version="2">
  <include src="adventure.xml"/>
  <include src="common.xml"/>

  <group anchor="fill" margin="6 4" hidden="{talking or paused or ended}">
    <!-- The adventure's own prompt can only say "Talk". -->
    <marker at="{near-at}" hidden="{near or verb == ''}" live="on-opening">
      <box slice="adventure/ui.json#button-pressed" padding="2 2 4 2" layout="row" binding="talk" focusable="false" on-click="talk">
        <prompt/>
        <label class="stroked" text="{verb}"/>
      </box>
    </marker>
    <row anchor="bottom" pos="8 0" min-height="15" hidden="{together}">
      <prompt keys="2"/>
      <image src="adventure/ui.json#pad-a" fit="natural"/>
      <label class="stroked" text="2P joins"/>
    </row>
    <row anchor="bottom" pos="8 0" min-height="15" hidden="{!together}" player="2">
      <label class="stroked" text="2P" ink="good"/>
      <prompt action="attack"/>
      <hotkey binding="attack" on-press="attack"/>
      <prompt action="use"/>
      <hotkey binding="use" on-click="use"/>
      <prompt action="talk"/>
      <hotkey binding="talk" on-click="talk"/>
    </row>
  </group>

  <column anchor="top" pos="0 6" gap="1" live="on-opening">
    <label class="stroked" text="{place}" ink="accent"/>
    <row>
      <prompt keys="Backspace PadBack"/>
      <label class="stroked" text="Title"/>
    </row>
    <graph>
      <wait name="shown" for="2.5s" done="fade"/>
      <tween name="fade" for="0.5s" opacity="0" done="gone"/>
      <wait name="gone"/>
    </graph>
  </column>
  <hotkey hotkey="Backspace PadBack" over-modal="true" on-click="leave"/>

  <group anchor="fill" trap="modal" hidden="{!ended}" live="on-opening">
    <box anchor="bottom" width="312" margin="4" padding="12 7" slice="adventure/ui.json#dialogue" layout="row" gap="8">
      <column grow="1" align="left" gap="1">
        <label class="stroked" text="The beacon burns!" font-size="16" ink="accent"/>
        <label text="The valley can sleep again.  [icon adventure/ui.json#coin]{coins}  [muted]{progress.seconds:m:ss}[/]"/>
      </column>
      <column align="wide">
        <button text="Quit" on-click="quit"/>
        <button text="Title" on-click="leave"/>
      </column>
    </box>
  </group>
  <bad-news/>
</hud>
