<!-- A shooter for two, side by side. Each has a pad, or some of the keys: the chips on the screen say which. -->
<hud version="2" design="1280 720" expand="true">
  <include src="shooter/sample.xml"/>

  <theme accent="#50e0ff" text="#fff" muted="#a8b8c8" danger="#ff4038" gap="6">
    <style name="body" font-size="16"/>
    <style name="strong" font-size="16"/>
    <style name="small" font-size="12"/>
    <skin name="focus" blank="true"/>
  </theme>
  <class name="plate" slice="shooter/ui.json#plate" layout="row" align="center" padding="20 4"/>
  <class name="caption" role="strong" font-size="12" ink="muted"/>
  <class name="figure" width="56" align="right"/>
  <class name="sheet" slice="shooter/ui.json#panel" padding="16 18"/>
  <class name="pops">
    <enter opacity="0" scale="0.92" for="0.12s"/>
    <leave opacity="0" scale="0.92" for="0.12s"/>
  </class>

  <template name="icon" needs="frame" size="24">
    <image src="shooter/ui.json#{frame}" width="{size}" height="{size}"/>
  </template>
  <template name="gun" needs="of" size="96">
    <image src="shooter/ui.json#weapon-{of.icon}" width="{size}" height="{size * 0.375}"/>
  </template>

  <!-- Stands on the compass at a bearing, 4 units to the degree, and fades towards the ends. -->
  <template name="mark" needs="bearing heading">
    <group anchor="top" pos="{off * 4} 0" opacity="{clamp(4 - abs(off) / 10, 0, 1)}">
      <let name="off" value="{(bearing - heading + 540) % 360 - 180}"/>
      <slot/>
    </group>
  </template>

  <template name="compass" needs="heading">
    <group width="320" height="72">
      <image src="shooter/compass.png" anchor="top wide" height="11" pos="0 34" fit="tile" pixel="0.6667" offset="{70 - heading * 4} 0"/>
      <repeat each="{8}" layout="anchors" anchor="top wide" pos="0 13">
        <mark bearing="{index * 45}" heading="{heading}">
          <label text="{pick(index, 'N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW')}" role="strong" shadow="0 1"/>
        </mark>
      </repeat>
      <repeat each="{drones}" as="d" layout="anchors" anchor="top wide" pos="0 46">
        <mark bearing="{d.bearing}" heading="{heading}" hidden="{0 >= d.health}"><icon frame="objective" size="20" color="#ff7068"/></mark>
      </repeat>
      <image src="shooter/ui.json#compass-pointer" anchor="top" width="16" height="12" color="accent"/>
    </group>
  </template>

  <template name="crosshair" needs="p">
    <group>
      <icon frame="crosshair-dot" size="6" anchor="center"/>
      <repeat each="{4}" layout="anchors" anchor="center">
        <image src="shooter/ui.json#crosshair-tick" anchor="center" width="6" height="14" angle="{index * 90 + 90}" pos="{polar(index * 90, 11 + 26 * p.spread)}"/>
      </repeat>
      <meter anchor="center" width="44" height="44" thickness="3" ink="accent" value="{1 - p.reloading}" hidden="{p.reloading == 0}"/>
      <!-- A row for each time that an event fires. -->
      <repeat each="{p.hits}" as="hit" for="0.1s" limit="3" layout="anchors" anchor="center">
        <icon frame="hit-marker" size="{if(hit.fatal, 72, 48)}" anchor="center" color="{if(hit.fatal, 'danger', 'white')}">
          <enter scale="1.5" for="0.06s"/>
          <leave opacity="0" for="0.25s"/>
        </icon>
      </repeat>
      <repeat each="{p.wounds}" as="wound" for="0.8s" limit="4" layout="anchors" anchor="center">
        <icon frame="damage-arc" size="240" anchor="center" color="danger" angle="{p.heading - wound.bearing}">
          <enter scale="1.25" opacity="0" for="0.1s"/>
          <leave opacity="0" for="0.5s"/>
        </icon>
      </repeat>
    </group>
  </template>

  <template name="kill-feed">
    <repeat each="{kills}" as="k" for="5s" limit="4" gap="3" align="right">
      <box class="plate">
        <label role="strong" text="[{k.killer.color}]{k.killer.name}[/] [icon shooter/ui.json#weapon-{k.weapon}] [icon shooter/ui.json#{if(k.headshot, 'headshot', 'skull')}] [{k.victim.color}]{k.victim.name}[/]"/>
        <enter opacity="0" pos="60 0"/>
        <leave opacity="0"/>
      </box>
    </repeat>
  </template>

  <template name="vital" needs="frame value">
    <row align="center">
      <icon frame="{frame}" size="20"/>
      <image src="shooter/ui.json#bar-back" width="200" height="14">
        <meter src="shooter/ui.json#bar-fill" anchor="fill" value="{value}" max="100" glide="0.15s"/>
      </image>
    </row>
  </template>

  <template name="ammo" needs="p">
    <box class="plate" height="60" gap="8" binding="reload" on-click="reload(p)" focusable="false">
      <let name="weapon" value="{weapons[p.weapon]}"/>
      <column gap="0">
        <gun of="{weapon}"/>
        <image src="shooter/ui.json#rounds" width="120" height="11" color="#fff4"/>
        <meter src="shooter/ui.json#rounds" width="120" height="11" margin="0 -11 0 0" value="{p.ammo}" max="{weapon.magazine}" steps="30"/>
      </column>
      <label text="{p.ammo}" role="strong" font-size="34" width="44" align="right" ink="{if(p.ammo > weapon.magazine / 4, 'text', 'danger')}"/>
    </box>
  </template>

  <template name="scoreboard" needs="me">
    <panel class="sheet" width="440" gap="2">
      <row align="center" padding="14 0">
        <label text="OUTPOST" role="title" ink="accent" grow="1"/>
        <label text="{clock:m:ss}" role="title"/>
      </row>
      <row padding="20 4">
        <spacer/>
        <label class="caption figure" text="KILLS"/>
        <label class="caption figure" text="DEATHS"/>
        <label class="caption figure" text="SCORE"/>
      </row>
      <repeat each="{fighters}" as="f" key="{f.name}" sort="{-f.score}" gap="2">
        <group>
          <image slice="shooter/ui.json#{if(f.name == me.name, 'row-lit', 'row')}" anchor="fill" color="{if(f.name == me.name, 'accent', #fff1)}"/>
          <row anchor="wide" height="32" padding="20 0" align="center">
            <label class="caption" text="{index + 1}" width="16"/>
            <label role="strong" text="{f.name}" ink="{f.color}" grow="1"/>
            <label class="figure" text="{f.kills}"/>
            <label class="figure" text="{f.deaths}"/>
            <label class="figure" text="{f.score:%,d}" role="strong"/>
          </row>
        </group>
      </repeat>
    </panel>
  </template>

  <!-- Names a control, and is that control for the mouse and for a finger. -->
  <template name="chip" needs="title">
    <box class="plate" height="30" padding="16 0" focusable="false">
      <prompt/>
      <label text="{title}" role="strong" font-size="12"/>
      <hover color="accent"/>
      <press color="accent" pos="4 0"/>
    </box>
  </template>

  <template name="line">
    <box layout="row" align="center" height="34" padding="20 0" slice="shooter/ui.json#plate">
      <focus slice="shooter/ui.json#row-lit" sound="sounds/move.wav"/>
      <slot/>
    </box>
  </template>

  <!-- One player's side of the screen. Only their devices reach it, and it has a focus of its own. -->
  <template name="half" needs="number wheel-key scores-key menu-key">
    <group id="half" player="{number}" width="50%" clip="true">
      <let name="p" value="{players[number - 1]}"/>
      <let name="me" value="{fighters[number - 1]}"/>
      <var name="choice" value="0"/>
      <var name="choosing" value="false"/>
      <var name="scoring" value="false"/>
      <var name="setting" value="false"/>
      <var name="feed" value="true"/>
      <theme accent="{me.color}"/>

      <image src="shooter/vignette.png" anchor="fill" fit="stretch" color="danger" opacity="{clamp(1 - p.health / 80, 0, 1)}"/>
      <compass heading="{p.heading}" anchor="top" margin="8"/>
      <crosshair p="{p}" anchor="center" hidden="{choosing or scoring or setting}"/>
      <kill-feed anchor="top right" margin="12 88" hidden="{!feed}"/>
      <ammo p="{p}" anchor="bottom right" margin="14 20"/>
      <box class="plate" anchor="bottom left" margin="14 20" height="60" layout="column" justify="center" gap="4">
        <vital frame="shield" value="{p.shield}" color="accent"/>
        <vital frame="health" value="{p.health}" color="{if(p.health > 35, 'white', 'danger')}"/>
      </box>

      <column anchor="top left" margin="12 88" gap="2" align="left">
        <chip title="WEAPONS" on-click="choice = p.weapon; choosing = !choosing"/>
        <chip title="SCORES" hotkey="{scores-key} PadBack" held="{scoring}"/>
        <chip title="MENU" hotkey="{menu-key} PadStart" on-click="setting = true"/>
      </column>
      <hotkey hotkey="{wheel-key} PadLeftShoulder" held="{choosing}" on-press="choice = p.weapon" on-release="equip(p, choice)"/>
      <hotkey binding="fire" held="{p.firing}" on-press="fire(p)"/>
      <label anchor="bottom left" margin="24 88" role="strong" font-size="12" outline="1" text="[accent][key left] [key right][/] TURN   [accent][key fire][/] FIRE   [accent][key reload][/] RELOAD"/>
      <row anchor="bottom wide" margin="30 110" justify="spread" align="center" hidden="{device != 'touch' and device != 'mouse'}">
        <stick id="turn" value="{p.stick}" axis="x" src="shooter/ui.json#stick" knob="shooter/ui.json#knob" name="Turn"/>
        <image id="trigger" src="shooter/ui.json#trigger" held="{p.firing}" on-press="fire(p)" focusable="false" name="Fire"><press color="accent"/></image>
      </row>

      <group class="pops" anchor="center" hidden="{!choosing}">
        <wheel each="{weapons}" as="w" value="{choice}" width="320" height="320" src="shooter/ui.json#wheel-ring" marker="shooter/ui.json#wheel-wedge"
               focusable="false" on-change="play('sounds/move.wav')" on-click="equip(p, choice); choosing = false">
          <gun of="{w}" size="80" color="{if(index == choice, 'accent', 'white')}"/>
        </wheel>
        <label anchor="center" align="center" role="strong" text="{weapons[choice].name}&#10;[caption]{weapons[choice].magazine} rounds[/]"/>
      </group>

      <scoreboard class="pops" me="{me}" anchor="center" hidden="{!scoring}"/>

      <panel class="sheet pops" anchor="center" width="340" gap="4" trap="modal" hidden="{!setting}">
        <label text="{me.name}" role="title" ink="accent" margin="14 0 0 6"/>
        <line><label text="Turn speed" grow="1"/><slider value="{p.sensitivity}" min="1" max="10" width="130"/></line>
        <line><toggle text="Autopilot" value="{p.autopilot}" grow="1"/></line>
        <line><toggle text="Kill feed" value="{feed}" grow="1"/></line>
        <line hotkey="{menu-key} PadStart PadB" on-click="setting = false"><label text="Resume" grow="1"/><prompt/></line>
      </panel>
    </group>
  </template>

  <half anchor="left tall" number="1" wheel-key="Q" scores-key="Tab" menu-key="Escape"/>
  <half anchor="right tall" number="2" wheel-key="U" scores-key="O" menu-key="P"/>
  <box anchor="tall" width="4" fill="black"/>
</hud>
