<!-- An options screen. Its controls edit a draft of the game's settings, which Apply copies back. -->
<hud version="2" language="{pick(draft.language, 'en', 'de', 'ja', 'ar')}">
  <catalog src="options/de.po"/>
  <catalog src="options/ar.po"/>
  <catalog src="options/ja.csv"/>
  <include src="options/style.xml"/>

  <sample played="{3540 + time * 20}" signed-in="{time % 8 > 4}">
    <settings language="0" difficulty="1" text-speed="1" autosave="10" hints="true"
              fullscreen="false" brightness="90" fireflies="2" shooting-stars="true"
              volume="80" music="60" effects="75" voices="90" subtitles="true" name="Wren" about="">
      <bindings>
        <item action="Light a lantern" key="L" pad="PadX"/>
        <item action="Make a wish" key="W" pad="PadY"/>
        <item action="Stir the fireflies" key="F" pad="PadA"/>
      </bindings>
    </settings>
  </sample>

  <var name="draft" value="{settings}"/>
  <var name="password" value=""/> <!-- no part of the draft, so it is never saved -->
  <var name="open" value="true"/>
  <var name="help" value=""/>
  <let name="edited" value="{draft != settings}"/>
  <let name="short" value="{600 > view.height}"/>

  <!-- Every row is a setting: a title, a line of help, and a control. -->
  <template name="setting" needs="title hint">
    <box class="setting" on-focus="help = hint" on-hover="help = hint">
      <label text="{title}" grow="1" wrap="true"/>
      <row width="54%" gap="12"><slot/></row>
    </box>
  </template>
  <template name="choice" needs="title hint value">
    <setting title="{title}" hint="{hint}"><dropdown name="{title}" value="{value}" grow="1"><slot/></dropdown></setting>
  </template>
  <template name="switch" needs="title hint value">
    <setting title="{title}" hint="{hint}">
      <toggle name="{title}" value="{value}" text="{if(value, tr('On'), tr('Off'))}" grow="1"/>
    </setting>
  </template>
  <template name="level" needs="title hint value" min="0">
    <setting title="{title}" hint="{hint}">
      <slider name="{title}" value="{value}" min="{min}" max="100" step="5" grow="1"/>
      <label class="reading" text="{value}%" width="56" live="unspoken"/>
    </setting>
  </template>

  <!-- A command is a button that shows its hot key, on a small cap. -->
  <template name="command" needs="text">
    <box class="command"><prompt font-size="15"/><label text="{text}"/></box>
  </template>

  <!-- All scales with the window. A short one drops the heading, so that the text can stay large enough to read. -->
  <stage anchor="fill" zoom="{min(max(view.height / 720, 0.75), view.width / 840)}">
    <column id="menu" hidden="{!open}" trap="menu" width="800" gap="12">
      <enter opacity="0" pos="0 16"/>
      <leave opacity="0"/>
      <image src="options/ui.json#emblem" width="64" height="64" anchor="center" hidden="{short}"/>
      <box slice="options/ui.json#panel" layout="column" padding="28 20" gap="8" solid="true">
        <column hidden="{short}" gap="0" align="center">
          <label text="Options" role="title" ink="accent"/>
          <image src="options/ui.json#divider" width="320" height="16"/>
        </column>

        <tabs id="tabs" height="318" on-change="help = ''; play('sounds/move.wav')">
          <page title="[tab][icon options/ui.json#tab-game][/] Game">
            <choice id="language" title="Language" hint="Menus and subtitles change at once." value="{draft.language}">
              <option text="English"/><option text="Deutsch"/><option text="日本語"/><option text="العربية"/>
            </choice>
            <choice title="Difficulty" hint="How hard the spirits of the lake fight back." value="{draft.difficulty}">
              <option text="Story"/><option text="Normal" context="difficulty"/><option text="Hard"/>
            </choice>
            <choice title="Text speed" hint="How fast dialogue appears." value="{draft.text-speed}">
              <option text="Slow"/><option text="Normal" context="speed"/><option text="Fast"/>
            </choice>
            <setting title="Autosave" hint="The time between automatic saves.">
              <slider name="Autosave" value="{draft.autosave}" min="1" max="15" step="1" grow="1"/>
              <label class="reading" text="{draft.autosave} minute" plural="{draft.autosave} minutes" count="{draft.autosave}" width="108" live="unspoken"/>
            </setting>
            <switch title="Hints" hint="Offers a clue when you seem lost." value="{draft.hints}"/>
          </page>

          <page title="[tab][icon options/ui.json#tab-video][/] Video">
            <switch title="Full screen" hint="Fills the whole display." value="{draft.fullscreen}"/>
            <level title="Brightness" hint="Raise it until you can just see the far shore." value="{draft.brightness}" min="30"/>
            <choice title="Fireflies" hint="Fewer are easier on a slow machine." value="{draft.fireflies}">
              <option text="None"/><option text="Few"/><option text="Many"/>
            </choice>
            <switch title="Shooting stars" hint="Now and then, one crosses the sky." value="{draft.shooting-stars}"/>
          </page>

          <page title="[tab][icon options/ui.json#tab-audio][/] Audio">
            <level title="Master volume" hint="The loudness of all sound." value="{draft.volume}"/>
            <level title="Music" hint="Songs and themes." value="{draft.music}" disabled="{draft.volume == 0}"/>
            <level title="Effects" hint="Wind, water and footsteps." value="{draft.effects}" disabled="{draft.volume == 0}"/>
            <level title="Voices" hint="Spoken dialogue." value="{draft.voices}" disabled="{draft.volume == 0}"/>
            <switch title="Subtitles" hint="Shows what is said as text." value="{draft.subtitles}"/>
          </page>

          <page title="[tab][icon options/ui.json#tab-controls][/] Controls">
            <repeat each="{draft.bindings}" as="b">
              <setting title="{tr(b.action)}" hint="Pick a field, then press the new key or button.">
                <key-field name="{tr(b.action)}" value="{b.key}" device="keyboard" prompt="Press a key…" grow="1"/>
                <key-field name="{tr(b.action)}" value="{b.pad}" device="pad" prompt="Press a button…" grow="1"/>
              </setting>
            </repeat>
            <!-- A warning for each action that shares a control. -->
            <repeat each="{draft.bindings}" as="a" gap="4" margin="18 8" live="polite">
              <repeat each="{draft.bindings}" as="b" limit="1"
                      where="{b.action != a.action and (b.key == a.key or b.pad == a.pad or b.key == a.pad or b.pad == a.key)}">
                <label text="“{tr(a.action)}” shares a control with another action." role="small" ink="warning"/>
              </repeat>
            </repeat>
          </page>

          <page title="[tab][icon options/ui.json#tab-account][/] Account">
            <setting title="Name" hint="What other players call you.">
              <text-field id="name" value="{draft.name}" max-length="20" grow="1"/>
            </setting>
            <setting title="Password" hint="Any eight characters will do here.">
              <text-field id="password" value="{password}" password="true" placeholder="{if(signed-in, tr('Signed in'), '')}" grow="1"
                          on-submit="sign-in(password); password = ''"/>
              <button id="sign-in" text="Sign in" disabled="{8 > count(password)}" on-click="sign-in(password); password = ''"/>
            </setting>
            <setting title="About you" hint="A few lines for your profile.">
              <text-field id="about" value="{draft.about}" lines="4" max-length="120" grow="1"/>
            </setting>
          </page>
        </tabs>

        <row height="24" margin="18 0" justify="spread">
          <label class="note" text="{tr(if(help == '', 'Changes take effect when you apply them.', help))}" live="polite"/>
          <label class="note" text="Time played: [accent]{played:h:mm:ss}[/]"/>
        </row>
        <row gap="10">
          <row hidden="{device == 'touch'}" margin="18 0">
            <prompt font-size="15" keys="Ctrl+Tab PadRightShoulder"/>
            <label class="note" text="Next tab"/>
          </row>
          <spacer/>
          <command id="cancel" text="{if(edited, tr('Cancel'), tr('Close'))}" hotkey="Escape PadB"
                   on-click="open = edited; draft = settings; play('sounds/back.wav')"/>
          <command id="apply" text="Apply" class="primary" hotkey="Ctrl+S PadStart" disabled="{!edited}"
                   on-click="settings = draft; apply; play('sounds/confirm.wav')"/>
        </row>
      </box>
    </column>

    <!-- With the menu closed, the bindings can be tried. -->
    <wrap anchor="bottom wide" margin="16" gap="10" justify="center" hidden="{open}">
      <enter opacity="0"/>
      <repeat each="{settings.bindings}" as="b" layout="row" gap="10">
        <command text="{tr(b.action)}" binding="{b.action}" on-click="perform(index)"/>
      </repeat>
      <command id="options" text="Options" class="primary" hotkey="Escape PadStart" on-click="open = true"/>
    </wrap>
  </stage>
</hud>
