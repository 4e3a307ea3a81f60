<?xml version="1.0" encoding="UTF-8"?>
<!-- Every element and attribute of version 1, and every named choice but the other base. -->
<hud version="1">
  <theme base="light" text="#123" muted="#4568" accent="#c03010" on-accent="#fffefdf0" good="white" warning="black" danger="red"
         shade="muted" disabled="shade" control-height="30" gap="6" padding="8" fade="80ms" slide="0.25s" trail-delay="30t"
         tooltip-delay="1s" toast-length="2s" blink="3s" repeat-delay="4s" repeat-interval="5s">
    <style name="body" font-size="15"/>
    <style name="strong" font-size="17"/>
    <style name="small" font-size="11"/>
    <style name="title" font="mono.ttf" font-size="22" leading="1.5"/>
    <skin name="panel" top="text" bottom="on-accent" border="accent" border-width="2" gleam="good" glow="warning" glow-width="3"/>
    <skin name="focus" slice="sheet.json#frame"/>
    <skin name="popup" radius="1"/>
    <skin name="title-bar" radius="2"/>
    <skin name="button" radius="3"/>
    <skin name="hover" radius="4"/>
    <skin name="pressed" radius="5"/>
    <skin name="active" radius="6"/>
    <skin name="selection" radius="7"/>
    <skin name="field" radius="8"/>
    <skin name="bar" radius="9"/>
    <skin name="knob" radius="10"/>
  </theme>

  <column anchor="top left" gap="4" justify="end" width="300" height="900" margin="1 2 3 4" padding="8 4">
    <label text="{pilot} has {fuel:%.1f} of {score} {{50%}}&#10;left" ink="{tint}" role="strong" align="right"/>
    <label text="A line that is long enough to be broken in two" wrap="true" font="mono.ttf" font-size="18" leading="2" align="center"
           outline="2" outline-color="danger" shadow="3 4" shadow-color="disabled"/>
    <label text="Small" role="small" align="left"/>
    <label text="Body" role="body" align="start"/>
    <counter value="{score}" format="%06d" role="title"/>
    <gauge value="{fuel}" max="50" ink="accent" text="Fuel"/>
    <segments count="5" value="3" ink="{tint}" icon="sheet.json#frame"/>
    <row justify="center" gap="2">
      <image id="image" src="white.png" color="#0f0" opacity="0.5" pos="{target}" angle="90" scale="2 0.5" pivot="0" on-click="image"/>
      <animation id="grid" src="strip.png" columns="2" rows="1" fps="30"/>
      <animation src="sheet.json#blink"/>
      <animation src="step1.png"/>
    </row>
    <row justify="start" min-width="200" min-height="60" clip="true">
      <radar id="radar" reach="900" width="50" height="50"/>
      <spacer/>
      <model-view id="model" src="ship.glb" spin="30" width="40" height="40" grow="2"/>
    </row>
    <panel layout="grid" columns="2"><skin fill="#abc" radius="0"/><label text="a"/><label text="b"/><label text="c"/></panel>
    <scroll layout="row" height="40"><label text="d" anchor="tall"/><label text="e"/></scroll>
    <panel layout="anchors" height="50"><label text="f" anchor="center"/><label text="g" anchor="fill"/></panel>
  </column>

  <grid anchor="top right" columns="2" gap="3" width="500" margin="5">
    <button text="Fire" icon="white.png" primary="true" on-click="button" tooltip="Tip for {pilot}"/>
    <red-spin id="spin" src="white.png" for="1s" on-click="red-spin"/>
    <cooldown id="cooldown" icon="white.png" for="3s" on-click="cooldown"/>
    <checkbox text="Hints" value="{hints}" on-change="checkbox"/>
    <toggle text="Music" value="true" on-change="toggle"/>
    <slider id="slider" min="10" max="30" step="5" value="{volume}" on-change="slider"/>
    <radio value="1" on-change="radio"><option text="Easy"/><option text="Hard"/></radio>
    <dropdown id="dropdown" options="{levels}" value="{level}" on-change="dropdown"/>
    <list id="list" options="{levels}" row-height="20" height="80" value="2" on-click="list" on-change="list-change"/>
    <text-field id="name" value="{name}" placeholder="Your name" max-length="3" on-change="text-field" on-submit="submit"/>
    <key-field id="key" value="{key}" prompt="Press it" on-change="key-field"/>
    <inventory id="hold" columns="2" rows="2" on-move="inventory"/>
    <tabs value="1" on-change="tabs">
      <page title="First" layout="column"><label text="h"/></page>
      <page title="Second" layout="row"><label text="i"/><label text="j"/></page>
    </tabs>
    <window id="window" title="Orders" on-close="window"><label text="k"/></window>
  </grid>
  <marker at="600 500"><label text="l"/></marker>
  <toasts id="toasts" anchor="bottom right"/>
  <dialogue id="dialogue" anchor="bottom wide" rate="7" on-finish="dialogue"/>
  <dialog title="Quit?" value="{quitting}" on-change="dialog"><label text="m"/></dialog>

  <group id="conditions" trap="none">
    <group hidden="{hints}"/>
    <group hidden="{!hints}"/>
    <group hidden="{score == 42}"/>
    <group hidden="{pilot != 'Ada'}"/>
    <group hidden="{score > fuel}"/>
    <group hidden="{score >= 43}"/>
    <group hidden="{score &lt; 42}"/>
    <group hidden="{score &lt;= 42}"/>
  </group>
  <group id="disabled" disabled="true" focusable="true"/>
  <group id="solid" solid="true" width="10" height="10" anchor="bottom left" margin="0 0 0 200"/>
  <group id="menu" trap="menu" hidden="true"><button text="Menu"/></group>
  <group id="modal" trap="modal" hidden="true"/>
  <game.badge id="badge" rank="4"/>

  <image id="chest" anchor="right" width="40" height="40" margin="0 400 0 0">
    <graph entry="shut">
      <wait name="open"/>
      <wait name="shut" enter="near"/>
      <wait name="near" leave="shut" press="pressed"/>
      <call name="pressed" action="call" done="armed"/>
      <wait name="armed" click="opening"/>
      <graph name="opening" over="own">
        <play name="play" src="strip.png" columns="2" fps="30" done="move"/>
        <tween name="move" pos="1 2" scale="3" angle="90" color="red" opacity="0" for="10t" done="turn"/>
        <tween name="turn" turn="90" done="pause"/>
        <wait name="pause" for="10t" done="hold"/>
        <wait name="hold" until="{score == 0}" met="over"/>
        <exit name="over"/>
      </graph>
      <game.pass name="own" done="open"/>
    </graph>
  </image>
  <group id="eases">
    <graph>
      <tween name="linear" ease="linear" pos="100 0" for="10t" done="in-quad"/>
      <tween name="in-quad" ease="in-quad" pos="200 0" for="10t" done="out-quad"/>
      <tween name="out-quad" ease="out-quad" pos="300 0" for="10t" done="in-out-quad"/>
      <tween name="in-out-quad" ease="in-out-quad" pos="400 0" for="10t" done="in-cubic"/>
      <tween name="in-cubic" ease="in-cubic" pos="500 0" for="10t" done="out-cubic"/>
      <tween name="out-cubic" ease="out-cubic" pos="600 0" for="10t" done="in-out-cubic"/>
      <tween name="in-out-cubic" ease="in-out-cubic" pos="700 0" for="10t" done="in-quart"/>
      <tween name="in-quart" ease="in-quart" pos="800 0" for="10t" done="out-quart"/>
      <tween name="out-quart" ease="out-quart" pos="900 0" for="10t" done="in-out-quart"/>
      <tween name="in-out-quart" ease="in-out-quart" pos="1000 0" for="10t" done="in-quint"/>
      <tween name="in-quint" ease="in-quint" pos="1100 0" for="10t" done="out-quint"/>
      <tween name="out-quint" ease="out-quint" pos="1200 0" for="10t" done="in-out-quint"/>
      <tween name="in-out-quint" ease="in-out-quint" pos="1300 0" for="10t" done="in-sine"/>
      <tween name="in-sine" ease="in-sine" pos="1400 0" for="10t" done="out-sine"/>
      <tween name="out-sine" ease="out-sine" pos="1500 0" for="10t" done="in-out-sine"/>
      <tween name="in-out-sine" ease="in-out-sine" pos="1600 0" for="10t" done="in-expo"/>
      <tween name="in-expo" ease="in-expo" pos="1700 0" for="10t" done="out-expo"/>
      <tween name="out-expo" ease="out-expo" pos="1800 0" for="10t" done="in-out-expo"/>
      <tween name="in-out-expo" ease="in-out-expo" pos="1900 0" for="10t" done="in-circ"/>
      <tween name="in-circ" ease="in-circ" pos="2000 0" for="10t" done="out-circ"/>
      <tween name="out-circ" ease="out-circ" pos="2100 0" for="10t" done="in-out-circ"/>
      <tween name="in-out-circ" ease="in-out-circ" pos="2200 0" for="10t" done="in-back"/>
      <tween name="in-back" ease="in-back" pos="2300 0" for="10t" done="out-back"/>
      <tween name="out-back" ease="out-back" pos="2400 0" for="10t" done="in-out-back"/>
      <tween name="in-out-back" ease="in-out-back" pos="2500 0" for="10t" done="in-elastic"/>
      <tween name="in-elastic" ease="in-elastic" pos="2600 0" for="10t" done="out-elastic"/>
      <tween name="out-elastic" ease="out-elastic" pos="2700 0" for="10t" done="in-out-elastic"/>
      <tween name="in-out-elastic" ease="in-out-elastic" pos="2800 0" for="10t" done="in-bounce"/>
      <tween name="in-bounce" ease="in-bounce" pos="2900 0" for="10t" done="out-bounce"/>
      <tween name="out-bounce" ease="out-bounce" pos="3000 0" for="10t" done="in-out-bounce"/>
      <tween name="in-out-bounce" ease="in-out-bounce" pos="3100 0" for="10t" done="still"/>
      <wait name="still"/>
    </graph>
  </group>
</hud>
