// Two fighters within reach of each other, and a pool of arrows.
using System;
using Tegotae;

sealed class Duel : IDisposable
{
    internal const uint Health = 1000000;

    internal readonly TgCombat2 Combat = TgCombat2.Create();
    internal readonly TgProjectiles2 Pool = TgProjectiles2.Create(60);
    internal readonly TgActor Hero, Foe;
    internal readonly TgBlow Blow = TgBlow.Default;
    readonly TgProjectileKindId arrow;

    internal Duel()
    {
        Blow.Damage = 10;
        var hurtbox = Combat.AddHurtbox(Tg.Circle(new TgVec2(0, 0), 1));
        Hero = Combat.Spawn(hurtbox, 0, Health, new TgPose2(new TgVec2(0, 0), 0, false));
        Foe = Combat.Spawn(hurtbox, 1, Health, new TgPose2(new TgVec2(3, 0), 0, false));
        arrow = Pool.AddKind(TgProjectileKind.Default, Blow);
    }

    internal uint Lost => Health - Combat.Fighter(Foe).Health;

    internal void Fire() => Pool.Fire(new TgShot2 { Kind = arrow, Owner = Hero, Position = new TgVec2(1, 0), Velocity = new TgVec2(60, 0) });

    internal void BeginWithStrike()
    {
        Combat.BeginTick();
        Combat.Strike(Hero, Foe, Blow, new TgVec2(1, 0), 1);
    }

    public void Dispose()
    {
        Pool.Dispose();
        Combat.Dispose();
    }
}
