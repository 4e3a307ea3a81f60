<?xml version="1.0" encoding="UTF-8"?>
<hud version="2" design="400 300" expand="true" integer="true" filter="nearest" language="{language}" padding="4">
  <include src="hud-2-parts.xml"/>
  <catalog src="hud-2.csv"/>
  <sample language="en" score="{floor(time)}"><party><item id="1" name="Ash" max-hp="3"/></party><hit every="1s"/></sample>
  <theme scale="0.5" accent="#0af">
    <skin name="check-mark" blank="true" fill="accent" size="6"/>
    <key name="PadA" src="white.png"/>
  </theme>
  <var name="screen" value="play"/>
  <var name="draft" value="{slots}"/>
  <let name="rich" value="{score >= 1000 and not on}"/>

  <screens value="{screen}" transition="none">
    <screen name="play" trap="none">
      <hotkey hotkey="Escape PadStart" on-click="screen = 'menu'"/>
      <column id="status" anchor="top left" width="50%" align="left">
        <when test="{300 > view.width}" width="100%"/>
        <label text="[loud]{score:%,d}[/] in {lap:m:ss.fff}, {2:ordinal} {if(rich, 'rich', 'poor')}"/>
        <label text="{count(party)} friend" plural="{count(party)} friends" count="{count(party)}"/>
        <meter id="bar" value="{score}" max="20000" steps="4" from="bottom" src="white.png" mask="white.png" aspect="2" height="10"/>
        <repeat each="{party}" as="m" key="{m.id}" where="{m.max-hp > 10}" sort="{m.max-hp}" reverse="true" limit="5" layout="wrap">
          <card who="{m}" on-click="heal(m.id, index)"><label text="!"/></card>
          <enter opacity="0"/>
          <leave opacity="0" for="100ms"/>
        </repeat>
      </column>
      <repeat each="{hit}" for="2s" anchor="right"><label text="[icon white.png]{item.name}"/></repeat>
      <box id="flash" anchor="bottom" width="20" height="20" fill="red" held="{on}" player="1">
        <graph>
          <wait name="idle" on="{hit}" fired="grow"/>
          <tween name="grow" width="{20 + count(hit) * 10}" for="0.1s" done="idle"/>
        </graph>
      </box>
    </screen>
    <screen name="menu" layout="column">
      <slider id="slot" max="9" value="{draft[0]}"/>
      <text-field password="true" value="{title}"/>
      <button text="Apply" class="loud-button" on-click="slots = draft; back"/>
    </screen>
  </screens>
</hud>
