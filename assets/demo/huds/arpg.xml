<!-- An action RPG. Each control shows its key or button. Inspect brings the focus in, and Escape or B lets it go. -->
<hud version="2" design="1280 720" expand="true">
  <include src="arpg/theme.xml"/>
  <include src="arpg/sample.xml"/>
  <var name="bag-open" value="false"/>
  <var name="draft" value=""/>

  <template name="bar" needs="value fill" height="14">
    <box slice="arpg/ui.json#bar-frame" height="{height}" padding="4 3" anchor="wide">
      <meter anchor="fill" ink="#fdb" value="{value}" steps="124" glide="0.9s"/>
      <meter anchor="fill" src="arpg/ui.json#bar-{fill}" value="{value}" steps="124" glide="0.1s"/>
    </box>
  </template>

  <!-- The liquid is a tile that scrolls for ever, cut off by a meter, and seen through a mask. -->
  <template name="orb" needs="title value max liquid">
    <group width="208" height="168" name="{title}">
      <image src="arpg/ui.json#orb-back" width="128" height="128"/>
      <meter width="128" height="128" mask="arpg/orb-mask.png" from="bottom" value="{value}" max="{max}" steps="128" glide="0.3s">
        <image anchor="fill" src="{liquid}" fit="tile">
          <graph>
            <tween name="flow" offset="384 192" for="18s" frames="384" done="rewind"/>
            <tween name="rewind" offset="0 0" done="flow"/>
          </graph>
        </image>
        <!-- The bright surface is where this overlaps the liquid. -->
        <meter anchor="fill" from="top" ink="#fffc" value="{1.008 - value / max}" steps="128" glide="0.3s"/>
      </meter>
      <image src="arpg/ui.json#orb-glass" width="128" height="128"/>
      <image src="arpg/ui.json#orb-frame" anchor="fill"/>
      <label text="{value} / {max}" font-size="16" outline="1" shadow="0 2"/>
    </group>
  </template>

  <template name="tip" needs="icon title kind" ink="#e8cc88">
    <column width="264" padding="8" gap="5" align="left">
      <row gap="10">
        <image src="arpg/ui.json#{icon}" width="44" height="44"/>
        <column gap="0" align="left">
          <label text="{title}" role="title" ink="{ink}"/>
          <label text="{kind}" role="small" ink="muted"/>
        </column>
      </row>
      <image src="arpg/ui.json#divider" width="240" height="12" anchor="center"/>
      <slot/>
    </column>
  </template>

  <template name="command" needs="text">
    <box class="command" layout="row" gap="6" name="{text}">
      <prompt/>
      <label text="{text}" role="small" ink="accent"/>
    </box>
  </template>

  <!-- Over the world: name plates, and the damage that each hit does. -->
  <repeat each="{enemies}" as="e" key="{e.id}" anchor="fill" layout="anchors">
    <marker at="{e.at}">
      <column gap="1" name="{e.name}" on-click="target = e.id" focusable="false" color="#ddd">
        <box slice="arpg/ui.json#name-plate" padding="20 2">
          <label text="[muted]{e.level}[/] {e.name}" role="small" ink="{if(e.elite, '#ff9830', 'text')}" shadow="1 1"/>
        </box>
        <bar value="{e.life}" fill="{if(e.id == target, 'gold', 'red')}" width="80" height="12" anchor="center"/>
        <hover color="white"/>
        <when test="{e.id == target}" color="white" scale="1.15" for="0.1s"/>
      </column>
      <enter opacity="0"/>
      <leave opacity="0"/>
    </marker>
  </repeat>
  <repeat each="{hits}" as="hit" once="true" for="0.6s" limit="8" anchor="fill" layout="anchors">
    <marker at="{hit.at}">
      <label text="{hit.damage}" role="title" outline="2" ink="{if(hit.critical, '#ffd040', 'white')}" scale="{if(hit.critical, 1.5, 1)}">
        <enter pos="0 36" opacity="0" for="0.3s" ease="out-cubic"/>
      </label>
      <leave opacity="0"/>
    </marker>
  </repeat>

  <repeat each="{party}" as="m" key="{m.name}" anchor="top left" margin="14" gap="6">
    <row gap="4">
      <image src="arpg/ui.json#portrait-{m.class}" width="56" height="56" margin="6">
        <image src="arpg/ui.json#portrait-frame" width="68" height="68"/>
        <label class="badge" text="{m.level}" anchor="bottom right"/>
        <when test="{0.3 > m.life}" color="#f66" for="0.3s"/>
      </image>
      <column width="132" gap="2">
        <label text="{m.name}" ink="accent" outline="1" anchor="left" margin="4 0"/>
        <bar value="{m.life}" fill="red"/>
        <bar value="{m.mana}" fill="blue" height="12"/>
      </column>
    </row>
  </repeat>

  <column anchor="top right" margin="14 8" gap="0" align="center">
    <group width="192" height="192">
      <image src="arpg/map.png" fit="tile" width="160" height="160" mask="arpg/round-mask.png" offset="{round(place.x) + 112} {round(place.y) + 112}">
        <repeat each="{enemies}" as="e" key="{e.id}" anchor="fill" layout="anchors">
          <image src="arpg/ui.json#blip-enemy" width="12" height="12" pos="{e.place - place}"/>
        </repeat>
        <image src="arpg/ui.json#blip-quest" width="16" height="16" pos="{point(0, -64) - place}"/>
      </image>
      <image src="arpg/ui.json#player-arrow" width="20" height="20" angle="{facing - 90}"/>
      <image src="arpg/ui.json#minimap-ring" anchor="fill"/>
    </group>
    <label text="The Sunken Crypt" font-size="17" ink="accent" outline="1"/>
    <label text="Undead slain: [text]{slain}[/]" role="small" ink="muted" outline="1"/>
  </column>

  <!-- The log keeps to its end, unless the player has scrolled back. -->
  <box anchor="bottom left" margin="14 0 0 176" width="310" layout="column" gap="4" padding="8 6" fill="#0009" radius="4" border="#e8cc8830">
    <scroll id="log" follow="true" height="128" anchor="wide">
      <repeat each="{log}" as="line" key="{line.id}" once="true" gap="1" live="polite">
        <group anchor="wide">
          <label class="line" hidden="{line.who == ''}" text="[icon arpg/ui.json#{line.icon}] [#78c8ff]{line.who}:[/] {line.text}"/>
          <label class="line" hidden="{line.who != ''}" ink="muted"
                 text="[icon arpg/ui.json#{line.icon}] Found [{pick(line.rarity, #eee, #78a0ff, #ffe860, #ff9830)}]{line.text}[/] and [accent]{line.gold} gold"/>
        </group>
      </repeat>
    </scroll>
    <row gap="4" anchor="wide">
      <text-field id="say" grow="1" value="{draft}" placeholder="Say something" max-length="80" disabled="{bag-open}" on-submit="say(draft); draft = ''"/>
      <label class="emote" text="👍" on-click="say('👍')"/>
      <label class="emote" text="🔥" on-click="say('🔥')"/>
    </row>
  </box>

  <group anchor="bottom" width="856" height="168">
    <image src="arpg/ui.json#skill-bar" width="480" height="80" anchor="bottom"/>
    <orb title="Life" value="{life}" max="{max-life}" liquid="arpg/liquid-red.png" anchor="left"/>
    <orb title="Mana" value="{mana}" max="{max-mana}" liquid="arpg/liquid-blue.png" anchor="right"/>

    <repeat each="{buffs}" as="b" key="{b.name}" layout="row" gap="6" anchor="bottom" margin="0 88">
      <column gap="0" align="center" name="{b.name}" focusable="true" solid="true">
        <label live="unspoken" text="{ceil(b.left)}s" role="small" outline="1" ink="{if(b.harmful, 'danger', 'text')}"/>
        <image src="arpg/ui.json#{b.icon}" width="32" height="32" margin="2">
          <meter live="unspoken" anchor="fill" ink="#000a" sweep="-360" value="{b.length - b.left}" max="{b.length}"/>
          <image src="arpg/ui.json#buff-frame" width="36" height="36"/>
        </image>
        <tooltip><tip icon="{b.icon}" title="{b.name}" kind="{ceil(b.left)} seconds left"><label text="{b.about}"/></tip></tooltip>
        <enter opacity="0" scale="1.6"/>
        <leave opacity="0" scale="0.4"/>
      </column>
    </repeat>

    <repeat id="skills" each="{skills}" as="s" layout="row" gap="6" anchor="bottom" margin="0 8">
      <group class="slot" name="{s.name}" on-click="cast(index)"
             hotkey="{index + 1} {pick(index, 'PadX', 'PadY', 'PadLeftShoulder', 'PadRightShoulder', 'LeftTrigger', 'RightTrigger')}">
        <image src="arpg/ui.json#{s.icon}" width="48" height="48">
          <meter anchor="fill" ink="{if(s.charges > 0, #0006, #000c)}" sweep="360" value="{s.wait}" max="{s.cooldown}"/>
          <when test="{s.cost > mana}" color="#56c" for="0.15s"/>
        </image>
        <image src="arpg/ui.json#slot" anchor="fill"/>
        <image src="arpg/ui.json#{s.icon}" width="48" height="48" blend="add" opacity="0">
          <graph>
            <wait name="idle" on="{s.charges}" rose="flash"/>
            <tween name="flash" opacity="1" done="fade"/>
            <tween name="fade" opacity="0" for="0.4s" done="idle"/>
          </graph>
        </image>
        <label text="{ceil(s.wait)}" role="title" outline="2" hidden="{s.charges > 0}"/>
        <label class="badge" text="{s.charges}" anchor="top right" margin="5 3" hidden="{s.max-charges == 1}"/>
        <prompt anchor="bottom" pos="0 6"/>
        <tooltip>
          <tip icon="{s.icon}" title="{s.name}" kind="{s.cooldown} s to recharge">
            <label text="{s.about}" wrap="true"/>
            <label text="{s.cost} mana" ink="#78a0ff"/>
          </tip>
        </tooltip>
      </group>
    </repeat>
  </group>

  <column anchor="bottom right" margin="14" gap="4" width="128">
    <command text="Target" hotkey="Q PadRightStick" on-click="next-target"/>
    <command text="Inspect" hotkey="E PadLeftStick" on-click="bag-open = false; focus('skills')"/>
    <command text="Chat" hotkey="T PadStart" on-click="bag-open = false; focus('say')"/>
    <command text="Bag" hotkey="I PadBack" on-click="bag-open = !bag-open"/>
  </column>

  <panel id="bag" anchor="bottom right" margin="14 176" hidden="{!bag-open}" trap="menu" padding="18 14" gap="6">
    <row anchor="wide">
      <label text="Bag" role="title" ink="accent" grow="1"/>
      <label name="{gold:%,d} gold" text="[icon arpg/ui.json#coin] {gold:%,d}" ink="accent"/>
    </row>
    <repeat each="{bag}" as="item" key="{item.name}" layout="grid" columns="3" gap="6" focus-rank="1">
      <box class="slot" name="{item.name}{if(item.worn, ', worn', '')}" on-click="use(item)" tooltip-side="left" top="#0000" bottom="{mix(tint, #000, 0.65)}">
        <let name="tint" value="{pick(item.rarity, #eee, #78a0ff, #ffe860, #ff9830)}"/>
        <image src="arpg/ui.json#slot" anchor="fill"/>
        <image src="arpg/ui.json#{item.icon}" width="44" height="44"/>
        <label class="badge" text="{item.count}" anchor="bottom right" margin="6 3" hidden="{item.count == 1}"/>
        <label class="badge" text="E" ink="good" anchor="top left" margin="6 3" hidden="{!item.worn}"/>
        <tooltip>
          <tip icon="{item.icon}" title="{item.name}" ink="{tint}" kind="{pick(item.rarity, 'Common', 'Magic', 'Rare', 'Legendary')} {item.kind}">
            <label text="[title]{item.power}[/] {item.stat}"/>
            <repeat each="{item.affixes}" as="affix" gap="1" align="left">
              <label text="[accent]♦[/] {affix}" ink="#78a0ff"/>
            </repeat>
            <label text="{item.lore}" font-size="13" ink="#c89060" wrap="true" hidden="{item.lore == ''}"/>
            <row anchor="wide">
              <label name="{item.price:%,d} gold" text="[icon arpg/ui.json#coin] {item.price:%,d}" ink="accent" grow="1"/>
              <prompt keys="{if(device == 'mouse', 'MouseLeft', 'Enter PadA')}"/>
              <label text="{if(item.kind == 'potion', 'Drink', if(item.worn, 'Take off', 'Equip'))}" role="small"/>
            </row>
          </tip>
        </tooltip>
      </box>
    </repeat>
    <command text="Close" hotkey="Escape PadB" on-click="bag-open = false"/>
    <enter opacity="0" pos="40 0"/>
    <leave opacity="0" pos="40 0"/>
  </panel>
</hud>
