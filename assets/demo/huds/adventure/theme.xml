<!-- The adventure's font, colours, frames and button pictures. -->
<hud version="2">
  <theme font="adventure/font.fnt" font-size="8" control-height="16" gap="2" padding="6" detail="1" fade="0s"
         text="white" muted="#90dcf8" accent="#ffd850" on-accent="white" good="#9cd860" warning="#ffd850" danger="#ff7078">
    <skin name="button"     slice="adventure/ui.json#button"/>
    <skin name="field"      slice="adventure/ui.json#button"/>
    <skin name="hover"      slice="adventure/ui.json#button-hover"/>
    <skin name="pressed"    slice="adventure/ui.json#button-pressed"/>
    <skin name="active"     slice="adventure/ui.json#button-hover"/>
    <skin name="tab"        slice="adventure/ui.json#button-pressed"/>
    <skin name="tab-chosen" slice="adventure/ui.json#button-hover"/>
    <skin name="prompt-cap" slice="adventure/ui.json#key-cap" ink="#22264e"/>
    <skin name="tab-bar"    blank="true"/>
    <skin name="focus"      slice="adventure/ui.json#focus" border-width="0"/>

    <key name="PadA"             src="adventure/ui.json#pad-a"/>
    <key name="PadB"             src="adventure/ui.json#pad-b"/>
    <key name="PadX"             src="adventure/ui.json#pad-x"/>
    <key name="PadY"             src="adventure/ui.json#pad-y"/>
    <key name="PadStart"         src="adventure/ui.json#pad-start"/>
    <key name="PadBack"          src="adventure/ui.json#pad-back"/>
    <key name="PadLeftShoulder"  src="adventure/ui.json#pad-lb"/>
    <key name="PadRightShoulder" src="adventure/ui.json#pad-rb"/>
    <key name="LeftTrigger"      src="adventure/ui.json#pad-lt"/>
    <key name="RightTrigger"     src="adventure/ui.json#pad-rt"/>
    <key name="PadLeftStick"     src="adventure/ui.json#pad-ls"/>
    <key name="PadRightStick"    src="adventure/ui.json#pad-rs"/>
    <key name="MouseLeft"        src="adventure/ui.json#mouse-left"/>
    <key name="MouseMiddle"      src="adventure/ui.json#mouse-middle"/>
    <key name="MouseRight"       src="adventure/ui.json#mouse-right"/>
  </theme>
</hud>
