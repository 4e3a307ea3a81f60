<!-- A shooter for two, side by side. Each has a pad, or some of the keys: the chips on the screen say which. -->
<hud version="2" design="1280 720" expand="true">
  <include src="shooter/sample.xml"/>

  <theme accent="#50e0ff" text="#fff" muted="#a8b8c8" danger="#ff4038" gap="6">
    <style name="body" font-size="16"/>
    <style name="strong" font-size="16"/>
    <style name="title" font-size="22"/>
    <skin name="focus" blank="true"/>
    <skin name="button" blank="true" fill="#fff2" border="#fff9" border-width="1" radius="3"/>
    <skin name="toggle-track" blank="true" fill="#fff3" size="36 18"/>
    <skin name="toggle-knob" blank="true" fill="white" size="12 12"/>
    <skin name="slider-track" blank="true" fill="#fff3" size="0 4"/>
    <skin name="slider-knob" blank="true" fill="white" size="8 18"/>
  </theme>
  <class name="plate" slice="shooter/ui.json#plate" layout="row" align="center" padding="20 4"/>
  <class name="caption" role="strong" font-size="12" ink="muted"/>
  <class name="figure" width="56" align="right"/>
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
  <!-- The art is white, and takes each player's colour. -->
  <template name="framed" needs="frame">
    <box slice="shooter/ui.json#{frame}" tint="accent" layout="column" gap="4" justify="center"><slot/></box>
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
      <image src="shooter/compass.png" anchor="top wide" height="11" pos="0 34" mask="shooter/fade.png"
             fit="tile" pixel="0.6667" offset="{heading * 6 - 105} 0"/>
      <repeat each="8" layout="anchors" anchor="top wide" pos="0 13">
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
      <repeat each="4" layout="anchors" anchor="center">
        <image src="shooter/ui.json#crosshair-tick" anchor="center" width="6" height="14" angle="{index * 90 + 90}" pos="{polar(index * 90, 11 + 26 * p.spread)}"/>
      </repeat>
      <meter anchor="center" width="44" height="44" thickness="3" ink="accent" value="{1 - p.reloading}" hidden="{p.reloading == 0}"/>
      <icon frame="hit-marker" size="48" anchor="center" opacity="0" color="{if(last(p.hits).fatal, 'danger', 'white')}">
        <graph>
          <wait  name="idle" on="{p.hits}" fired="show"/>
          <tween name="show" opacity="1" scale="{if(last(p.hits).fatal, 2, 1.3)}" sound="sounds/blip.wav" done="fade"/>
          <tween name="fade" opacity="0" scale="1" for="0.35s" ease="in-quad" done="idle" on="{p.hits}" fired="show"/>
        </graph>
      </icon>
      <!-- An arc for each time that the event fires, which keeps pointing at the attacker. -->
      <repeat each="{p.wounds}" as="wound" for="0.8s" limit="4" layout="anchors" anchor="center">
        <icon frame="damage-arc" size="240" anchor="center" color="danger" angle="{p.heading - wound.bearing}">
          <enter scale="1.25" opacity="0" for="0.1s"/>
          <leave opacity="0" for="0.5s"/>
        </icon>
      </repeat>
    </group>
  </template>

  <!-- A narrator reads a player only the lines that they are in. -->
  <template name="kill-feed" needs="me">
    <repeat each="{kills}" as="k" once="true" for="5s" limit="4" gap="3" align="right">
      <box class="plate" live="{if(k.killer.name == me.name or k.victim.name == me.name, 'polite', 'none')}">
        <label role="strong" name="{k.killer.name} took out {k.victim.name}"
               text="[{k.killer.color}]{k.killer.name}[/] [icon shooter/ui.json#weapon-{k.weapon}] [icon shooter/ui.json#{if(k.headshot, 'headshot', 'skull')}] [{k.victim.color}]{k.victim.name}[/]"/>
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

  <template name="ammo" needs="weapon left">
    <framed frame="plate" padding="20 6" layout="row">
      <column gap="0">
        <gun of="{weapon}"/>
        <group>
          <image src="shooter/ui.json#rounds" width="120" height="12" color="#fff4"/>
          <meter src="shooter/ui.json#rounds" width="120" height="12" value="{left}" max="{weapon.magazine}" steps="30"/>
        </group>
      </column>
      <label text="{left}" anchor="center" role="strong" font-size="36" width="48" align="right" ink="{if(left > weapon.magazine / 4, 'text', 'danger')}"/>
    </framed>
  </template>

  <template name="scoreboard" needs="me">
    <framed frame="panel" padding="16 18" width="440">
      <row align="center" padding="14 0">
        <label text="OUTPOST" role="title" ink="accent" grow="1"/>
        <label text="{clock:m:ss}" role="title"/>
      </row>
      <row padding="20 4" live="unspoken">
        <spacer/>
        <label class="caption figure" text="KILLS"/>
        <label class="caption figure" text="DEATHS"/>
        <label class="caption figure" text="SCORE"/>
      </row>
      <repeat each="{fighters}" as="f" key="{f.name}" sort="{-f.score}" gap="2">
        <box layout="row" height="32" padding="20 0" align="center" slice="shooter/ui.json#row" tint="#fff1">
          <when test="{f.name == me.name}" slice="shooter/ui.json#row-lit" tint="accent"/>
          <label class="caption" text="{index + 1}" width="16" live="unspoken"/>
          <label role="strong" text="{f.name}" ink="{f.color}" grow="1"/>
          <label class="figure" text="{f.kills}" name="{f.kills} kills"/>
          <label class="figure" text="{f.deaths}" name="{f.deaths} deaths"/>
          <label class="figure" text="{f.score:%,d}" name="{f.score} points" role="strong"/>
        </box>
      </repeat>
    </framed>
  </template>

  <!-- Names a control, and is that control for the mouse and for a finger. -->
  <template name="chip" needs="title" keys="">
    <box class="plate" height="30" padding="16 0" focusable="false">
      <prompt keys="{keys}"/>
      <label text="{title}" role="strong"/>
      <hover color="accent"/>
      <press color="accent" pos="4 0"/>
    </box>
  </template>

  <template name="menu-row">
    <box slice="shooter/ui.json#row" tint="#fff1" layout="row" height="34" padding="20 0" align="center">
      <slot/>
      <hover tint="#fff3"/>
      <focus slice="shooter/ui.json#row-lit" tint="accent" sound="sounds/move.wav"/>
    </box>
  </template>

  <!-- One player's side of the screen. Only their devices reach it, and it has a focus of its own. -->
  <template name="half" needs="number wheel-key scores-key menu-key">
    <group player="{number}" width="50%" clip="true">
      <let name="p" value="{players[number - 1]}"/>
      <let name="me" value="{fighters[number - 1]}"/>
      <let name="pointing" value="{device == 'mouse' or device == 'touch'}"/>
      <var name="choice" value="0"/>
      <var name="choosing" value="false"/>
      <var name="scoring" value="false"/>
      <var name="setting" value="false"/>
      <var name="feed" value="true"/>
      <theme accent="{me.color}">
        <skin name="slider-fill" blank="true" fill="accent"/>
        <skin name="toggle-track-on" blank="true" fill="accent"/>
      </theme>

      <image src="shooter/vignette.png" anchor="fill" fit="stretch" color="danger" opacity="{clamp(1 - p.health / 80, 0, 1)}"/>
      <compass heading="{p.heading}" anchor="top" margin="8"/>
      <crosshair p="{p}" anchor="center" hidden="{choosing or scoring or setting}"/>
      <label anchor="top" margin="0 84" text="AUTOPILOT" class="caption" ink="accent" shadow="0 1" hidden="{!p.autopilot}"/>
      <kill-feed me="{me}" anchor="top right" margin="12 88" hidden="{!feed}"/>
      <ammo weapon="{weapons[p.weapon]}" left="{p.ammo}" anchor="bottom right" margin="14 20"/>
      <framed frame="plate" padding="20 8" anchor="bottom left" margin="14 20">
        <vital frame="shield" value="{p.shield}" color="accent"/>
        <vital frame="health" value="{p.health}" color="{if(p.health > 35, 'white', 'danger')}"/>
      </framed>

      <!-- The wheel shows while its key is held, or from one click to the next. -->
      <hotkey hotkey="{wheel-key} PadLeftShoulder" held="{choosing}" on-press="choice = p.weapon" on-release="p.weapon = choice"/>
      <hotkey binding="fire" held="{p.firing}" on-press="fire(p)"/>
      <column anchor="top left" margin="12 16" gap="1" align="left">
        <theme scale="0.75"/>
        <!-- A pad needs no way to this chip: it holds the wheel open by the hot key above. -->
        <chip title="WEAPONS" keys="{wheel-key} PadLeftShoulder" on-click="choice = p.weapon; choosing = !choosing" waive="reach"/>
        <chip title="SCORES" hotkey="{scores-key} PadBack" held="{scoring}"/>
        <chip title="RELOAD" binding="reload" on-click="reload(p)"/>
        <chip title="MENU" hotkey="{menu-key} PadStart" on-click="setting = true"/>
      </column>
      <box class="plate" anchor="bottom left" margin="20 84" padding="16 4" hidden="{pointing}">
        <theme scale="0.75"/>
        <prompt action="left"/><prompt action="right"/><label text="TURN" role="strong" margin="0 0 10 0"/>
        <prompt action="fire"/><label text="FIRE" role="strong"/>
      </box>
      <row anchor="bottom wide" margin="30 100" justify="spread" align="center" hidden="{!pointing}">
        <stick id="turn" name="Turn" value="{p.stick}" axis="x" src="shooter/ui.json#stick" knob="shooter/ui.json#knob"/>
        <image id="trigger" name="Fire" src="shooter/ui.json#trigger" held="{p.firing}" on-press="fire(p)" focusable="false"><press color="accent"/></image>
      </row>

      <group class="pops" anchor="center" hidden="{!choosing}">
        <wheel name="Weapons" each="{weapons}" as="w" value="{choice}" width="320" height="320" color="accent" focusable="false"
               src="shooter/ui.json#wheel-ring" marker="shooter/ui.json#wheel-wedge"
               on-change="play('sounds/move.wav')" on-click="p.weapon = choice; choosing = false">
          <gun of="{w}" size="80" name="{w.name}"><when test="{index == choice}" scale="1.15" for="0.1s"/></gun>
        </wheel>
        <column anchor="center" align="center" gap="0">
          <gun of="{weapons[choice]}" size="80"/>
          <label role="strong" text="{weapons[choice].name}"/>
          <label class="caption" text="{weapons[choice].magazine} rounds"/>
        </column>
      </group>

      <scoreboard class="pops" me="{me}" anchor="center" hidden="{!scoring}" live="on-opening"/>

      <framed class="pops" frame="panel" padding="16 18" anchor="center" width="340" trap="modal" hidden="{!setting}">
        <label text="{me.name}" role="title" ink="accent" margin="14 0 0 6"/>
        <menu-row><label text="Turn speed" grow="1"/><slider name="Turn speed" value="{p.sensitivity}" min="1" max="10" width="130"/></menu-row>
        <menu-row><toggle text="Autopilot" value="{p.autopilot}" grow="1"/></menu-row>
        <menu-row><toggle text="Kill feed" value="{feed}" grow="1"/></menu-row>
        <menu-row hotkey="{menu-key} PadB PadStart" on-click="setting = false"><label text="Resume" grow="1"/><prompt/></menu-row>
      </framed>
    </group>
  </template>

  <half id="left" anchor="left tall" number="1" wheel-key="Q" scores-key="Tab" menu-key="Escape"/>
  <half id="right" anchor="right tall" number="2" wheel-key="U" scores-key="O" menu-key="P"/>
  <box anchor="tall" width="4" fill="black"/>
</hud>
