<!-- The colours, skins and classes of arpg.xml. -->
<hud version="2">
  <theme accent="#e8cc88" text="#f0e8d8" muted="#a89c88" font-size="15" control-height="26" tooltip-delay="0.15s">
    <style name="small" font-size="13"/>
    <style name="strong" font-size="12"/>
    <style name="title" font-size="19"/>
    <skin name="panel" slice="arpg/ui.json#panel"/>
    <skin name="tooltip" slice="arpg/ui.json#tooltip"/>
    <skin name="focus" slice="arpg/ui.json#focus"/>
    <skin name="button" blank="true" top="#2c2620" bottom="#0c0a0a" radius="3" border="#a88848" border-width="1"/>
    <skin name="scroll-thumb" blank="true" fill="#a8884890" radius="3"/>
    <skin name="field" blank="true" fill="#000a" radius="3" border="#e8cc8850" border-width="1"/>
  </theme>
  <class name="badge" role="strong" font-size="13" outline="2"/>
  <class name="line" font-size="14" wrap="true" anchor="wide" align="start" shadow="1 1"/>
  <class name="emote" font-size="18" padding="4 2">
    <hover scale="1.25"/>
  </class>
  <class name="slot" width="56" height="56">
    <hover scale="1.06"/>
    <press scale="0.92" for="40ms"/>
  </class>
  <class name="command" slice="arpg/ui.json#button" anchor="wide" height="34" padding="10 0">
    <hover slice="arpg/ui.json#button-hover"/>
    <press slice="arpg/ui.json#button-pressed" sound="sounds/move.wav"/>
  </class>
</hud>
