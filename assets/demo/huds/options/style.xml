<!-- The look of options.xml: gold on midnight blue. -->
<hud version="2">
  <theme accent="#e4cc98" on-accent="#ffe9b8" text="#eef2f6" muted="#a9b8c6" control-height="36" gap="6">
    <style name="body" font-size="18"/>
    <style name="strong" font-size="18"/>
    <style name="small" font-size="16"/>
    <style name="title" font-size="30"/>
    <skin name="field" blank="true" fill="#06101cb0" border="#ffffff26" border-width="1" radius="3"/>
    <skin name="button" blank="true" fill="#ffffff12" border="#ffffff38" border-width="1" radius="3"/>
    <skin name="hover" blank="true" fill="#e4cc9826" border="#e4cc98a0" border-width="1" radius="3"/>
    <skin name="pressed" blank="true" fill="#e4cc9848" border="accent" border-width="1" radius="3"/>
    <skin name="active" blank="true" top="#7a6638" bottom="#54462a" border="accent" border-width="1" radius="3"/>
    <skin name="selection" blank="true" fill="#e4cc9840" radius="2"/>
    <skin name="popup" blank="true" fill="#0e1c2c" border="#e4cc9890" border-width="1" radius="3" glow="#0008" glow-width="12"/>
    <skin name="focus" blank="true" border="accent" border-width="1.5" radius="5"/>
    <skin name="tab-bar" blank="true"/>
    <skin name="tab" blank="true" size="147 40"/>
    <skin name="tab-chosen" blank="true" top="#e4cc9800" bottom="#e4cc9848" radius="3"/>
    <skin name="slider-track" blank="true" fill="#ffffff38" radius="2" size="4"/>
    <skin name="slider-fill" blank="true" fill="accent" radius="2"/>
    <skin name="slider-knob" blank="true" fill="#fff3d6" radius="8" size="16" glow="#e4cc9860" glow-width="6"/>
    <skin name="toggle-track" blank="true" fill="#06101cb0" border="#ffffff48" border-width="1" radius="12" size="48 24"/>
    <skin name="toggle-track-on" blank="true" fill="#b09660" border="accent" border-width="1" radius="12"/>
    <skin name="toggle-knob" blank="true" fill="#fff3d6" radius="9" size="18"/>
  </theme>

  <class name="setting" layout="row" padding="18 6" min-height="48" radius="2" fill="#ffffff10">
    <hover fill="#ffffff1e"/>
    <focus fill="#e4cc982a" sound="sounds/move.wav"/>
  </class>
  <class name="tab" ink="accent" font-size="26"/>
  <class name="note" role="small" ink="muted"/>
  <class name="reading" ink="accent" align="right"/>
  <class name="command" layout="row" justify="center" gap="8" padding="14 0" min-width="120" height="40"
         fill="#16283cd0" border="#ffffff38" border-width="1" radius="3">
    <hover border="accent" glow="#e4cc9840" glow-width="6"/>
    <press scale="0.96"/>
  </class>
  <class name="primary" fill="#66562f" border="#e4cc98a0"/>
</hud>
