# Written by the refreshSignatures task; do not edit. See docs/dev/game.md.
C	net/fabricmc/api/ClientModInitializer	public,abstract,interface	java/lang/Object	-	-	common
M	net/fabricmc/api/ClientModInitializer	onInitializeClient	()V	public,abstract	-
C	net/fabricmc/api/ModInitializer	public,abstract,interface	java/lang/Object	-	-	common
M	net/fabricmc/api/ModInitializer	onInitialize	()V	public,abstract	-
C	net/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents	public,final	java/lang/Object	-	-	client
F	net/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents	END_CLIENT_TICK	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents$EndTick;>;
F	net/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents	START_CLIENT_TICK	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents$StartTick;>;
C	net/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents$EndTick	public,abstract,static,interface	java/lang/Object	-	-	client	outer=net/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents
M	net/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents$EndTick	onEndTick	(Lnet/minecraft/client/Minecraft;)V	public,abstract	-	params=client
C	net/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents$StartTick	public,abstract,static,interface	java/lang/Object	-	-	client	outer=net/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents
M	net/fabricmc/fabric/api/client/event/lifecycle/v1/ClientTickEvents$StartTick	onStartTick	(Lnet/minecraft/client/Minecraft;)V	public,abstract	-	params=client
C	net/fabricmc/fabric/api/client/keymapping/v1/KeyMappingHelper	public,final	java/lang/Object	-	-	client
M	net/fabricmc/fabric/api/client/keymapping/v1/KeyMappingHelper	registerKeyMapping	(Lnet/minecraft/client/KeyMapping;)Lnet/minecraft/client/KeyMapping;	public,static	-	params=keyMapping
C	net/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking	public,final	java/lang/Object	-	-	client
M	net/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking	canSend	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type;)Z	public,static	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type<*>;)Z	params=type
M	net/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking	registerGlobalReceiver	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type;Lnet/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking$PlayPayloadHandler;)Z	public,static	<T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type<TT;>;Lnet/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking$PlayPayloadHandler<TT;>;)Z	params=type,handler
M	net/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking	send	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;)V	public,static	-	params=payload
C	net/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking$Context	public,abstract,static,interface	java/lang/Object	-	-	client	outer=net/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking
C	net/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking$PlayPayloadHandler	public,abstract,static,interface	java/lang/Object	-	<T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>Ljava/lang/Object;	client	outer=net/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking
M	net/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking$PlayPayloadHandler	receive	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;Lnet/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking$Context;)V	public,abstract	(TT;Lnet/fabricmc/fabric/api/client/networking/v1/ClientPlayNetworking$Context;)V	params=payload,context
C	net/fabricmc/fabric/api/client/rendering/v1/EntityRendererRegistry	public,final,deprecated	java/lang/Object	-	-	client
M	net/fabricmc/fabric/api/client/rendering/v1/EntityRendererRegistry	register	(Lnet/minecraft/world/entity/EntityType;Lnet/minecraft/client/renderer/entity/EntityRendererProvider;)V	public,static	<E:Lnet/minecraft/world/entity/Entity;>(Lnet/minecraft/world/entity/EntityType<+TE;>;Lnet/minecraft/client/renderer/entity/EntityRendererProvider<TE;>;)V	params=entityType,provider
C	net/fabricmc/fabric/api/client/rendering/v1/level/AbstractLevelRenderContext	public,abstract,interface	java/lang/Object	-	-	client
M	net/fabricmc/fabric/api/client/rendering/v1/level/AbstractLevelRenderContext	levelState	()Lnet/minecraft/client/renderer/state/level/LevelRenderState;	public,abstract	-
C	net/fabricmc/fabric/api/client/rendering/v1/level/LevelExtractionContext	public,abstract,interface	java/lang/Object	net/fabricmc/fabric/api/client/rendering/v1/level/AbstractLevelRenderContext	-	client
M	net/fabricmc/fabric/api/client/rendering/v1/level/LevelExtractionContext	camera	()Lnet/minecraft/client/Camera;	public,abstract	-
M	net/fabricmc/fabric/api/client/rendering/v1/level/LevelExtractionContext	deltaTracker	()Lnet/minecraft/client/DeltaTracker;	public,abstract	-
C	net/fabricmc/fabric/api/client/rendering/v1/level/LevelRenderEvents	public,final	java/lang/Object	-	-	client
F	net/fabricmc/fabric/api/client/rendering/v1/level/LevelRenderEvents	END_EXTRACTION	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/client/rendering/v1/level/LevelRenderEvents$EndExtraction;>;
C	net/fabricmc/fabric/api/client/rendering/v1/level/LevelRenderEvents$EndExtraction	public,abstract,static,interface	java/lang/Object	-	-	client	outer=net/fabricmc/fabric/api/client/rendering/v1/level/LevelRenderEvents
M	net/fabricmc/fabric/api/client/rendering/v1/level/LevelRenderEvents$EndExtraction	endExtraction	(Lnet/fabricmc/fabric/api/client/rendering/v1/level/LevelExtractionContext;)V	public,abstract	-	params=context
C	net/fabricmc/fabric/api/command/v2/CommandRegistrationCallback	public,abstract,interface	java/lang/Object	-	-	common
F	net/fabricmc/fabric/api/command/v2/CommandRegistrationCallback	EVENT	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/command/v2/CommandRegistrationCallback;>;
M	net/fabricmc/fabric/api/command/v2/CommandRegistrationCallback	register	(Lcom/mojang/brigadier/CommandDispatcher;Lnet/minecraft/commands/CommandBuildContext;Lnet/minecraft/commands/Commands$CommandSelection;)V	public,abstract	(Lcom/mojang/brigadier/CommandDispatcher<Lnet/minecraft/commands/CommandSourceStack;>;Lnet/minecraft/commands/CommandBuildContext;Lnet/minecraft/commands/Commands$CommandSelection;)V	params=dispatcher,buildContext,selection
C	net/fabricmc/fabric/api/entity/FakePlayer	public	net/minecraft/server/level/ServerPlayer	-	-	common
M	net/fabricmc/fabric/api/entity/FakePlayer	get	(Lnet/minecraft/server/level/ServerLevel;Lcom/mojang/authlib/GameProfile;)Lnet/fabricmc/fabric/api/entity/FakePlayer;	public,static	-	params=world,profile
C	net/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents	public,final	java/lang/Object	-	-	common
F	net/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents	ALLOW_SETTING_SPAWN	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents$AllowSettingSpawn;>;
F	net/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents	ALLOW_SLEEPING	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents$AllowSleeping;>;
C	net/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents$AllowSettingSpawn	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents
M	net/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents$AllowSettingSpawn	allowSettingSpawn	(Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/core/BlockPos;)Z	public,abstract	-	params=player,sleepingPos
C	net/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents$AllowSleeping	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents
M	net/fabricmc/fabric/api/entity/event/v1/EntitySleepEvents$AllowSleeping	allowSleep	(Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/entity/player/Player$BedSleepingProblem;	public,abstract	-	params=player,sleepingPos	nullable=return
C	net/fabricmc/fabric/api/event/Event	public,abstract	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/fabricmc/fabric/api/event/Event	invoker	()Ljava/lang/Object;	public,final	()TT;
M	net/fabricmc/fabric/api/event/Event	register	(Ljava/lang/Object;)V	public,abstract	(TT;)V	params=listener
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents	public,final	java/lang/Object	-	-	common
F	net/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents	CHUNK_LOAD	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents$Load;>;
F	net/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents	CHUNK_UNLOAD	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents$Unload;>;
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents$Load	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents
M	net/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents$Load	onChunkLoad	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/world/level/chunk/LevelChunk;Z)V	public,abstract	-	params=level,chunk,generated
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents$Unload	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents
M	net/fabricmc/fabric/api/event/lifecycle/v1/ServerChunkEvents$Unload	onChunkUnload	(Lnet/minecraft/server/level/ServerLevel;Lnet/minecraft/world/level/chunk/LevelChunk;)V	public,abstract	-	params=level,chunk
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents	public,final	java/lang/Object	-	-	common
F	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents	LOAD	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents$Load;>;
F	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents	UNLOAD	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents$Unload;>;
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents$Load	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents
M	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents$Load	onLevelLoad	(Lnet/minecraft/server/MinecraftServer;Lnet/minecraft/server/level/ServerLevel;)V	public,abstract	-	params=server,level
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents$Unload	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents
M	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLevelEvents$Unload	onLevelUnload	(Lnet/minecraft/server/MinecraftServer;Lnet/minecraft/server/level/ServerLevel;)V	public,abstract	-	params=server,level
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents	public,final	java/lang/Object	-	-	common
F	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents	SERVER_STARTED	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents$ServerStarted;>;
F	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents	SERVER_STOPPED	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents$ServerStopped;>;
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents$ServerStarted	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents
M	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents$ServerStarted	onServerStarted	(Lnet/minecraft/server/MinecraftServer;)V	public,abstract	-	params=server
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents$ServerStopped	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents
M	net/fabricmc/fabric/api/event/lifecycle/v1/ServerLifecycleEvents$ServerStopped	onServerStopped	(Lnet/minecraft/server/MinecraftServer;)V	public,abstract	-	params=server
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerTickEvents	public,final	java/lang/Object	-	-	common
F	net/fabricmc/fabric/api/event/lifecycle/v1/ServerTickEvents	END_LEVEL_TICK	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/event/lifecycle/v1/ServerTickEvents$EndLevelTick;>;
C	net/fabricmc/fabric/api/event/lifecycle/v1/ServerTickEvents$EndLevelTick	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/event/lifecycle/v1/ServerTickEvents
M	net/fabricmc/fabric/api/event/lifecycle/v1/ServerTickEvents$EndLevelTick	onEndTick	(Lnet/minecraft/server/level/ServerLevel;)V	public,abstract	-	params=level
C	net/fabricmc/fabric/api/event/player/PlayerBlockBreakEvents	public,final	java/lang/Object	-	-	common
F	net/fabricmc/fabric/api/event/player/PlayerBlockBreakEvents	BEFORE	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/event/player/PlayerBlockBreakEvents$Before;>;
C	net/fabricmc/fabric/api/event/player/PlayerBlockBreakEvents$Before	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/event/player/PlayerBlockBreakEvents
M	net/fabricmc/fabric/api/event/player/PlayerBlockBreakEvents$Before	beforeBlockBreak	(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/level/block/entity/BlockEntity;)Z	public,abstract	-	params=level,player,pos,state,blockEntity	nullable=blockEntity
C	net/fabricmc/fabric/api/event/player/UseBlockCallback	public,abstract,interface	java/lang/Object	-	-	common
F	net/fabricmc/fabric/api/event/player/UseBlockCallback	EVENT	Lnet/fabricmc/fabric/api/event/Event;	public,static,final	Lnet/fabricmc/fabric/api/event/Event<Lnet/fabricmc/fabric/api/event/player/UseBlockCallback;>;
M	net/fabricmc/fabric/api/event/player/UseBlockCallback	interact	(Lnet/minecraft/world/entity/player/Player;Lnet/minecraft/world/level/Level;Lnet/minecraft/world/InteractionHand;Lnet/minecraft/world/phys/BlockHitResult;)Lnet/minecraft/world/InteractionResult;	public,abstract	-	params=player,level,hand,hitResult
C	net/fabricmc/fabric/api/networking/v1/PayloadTypeRegistry	public,abstract,interface	java/lang/Object	-	<B:Lnet/minecraft/network/FriendlyByteBuf;>Ljava/lang/Object;	common
M	net/fabricmc/fabric/api/networking/v1/PayloadTypeRegistry	clientboundPlay	()Lnet/fabricmc/fabric/api/networking/v1/PayloadTypeRegistry;	public,static	()Lnet/fabricmc/fabric/api/networking/v1/PayloadTypeRegistry<Lnet/minecraft/network/RegistryFriendlyByteBuf;>;
M	net/fabricmc/fabric/api/networking/v1/PayloadTypeRegistry	register	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type;Lnet/minecraft/network/codec/StreamCodec;)Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$TypeAndCodec;	public,abstract	<T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type<TT;>;Lnet/minecraft/network/codec/StreamCodec<-TB;TT;>;)Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$TypeAndCodec<-TB;TT;>;	params=type,codec
M	net/fabricmc/fabric/api/networking/v1/PayloadTypeRegistry	serverboundPlay	()Lnet/fabricmc/fabric/api/networking/v1/PayloadTypeRegistry;	public,static	()Lnet/fabricmc/fabric/api/networking/v1/PayloadTypeRegistry<Lnet/minecraft/network/RegistryFriendlyByteBuf;>;
C	net/fabricmc/fabric/api/networking/v1/PlayerLookup	public,final	java/lang/Object	-	-	common
M	net/fabricmc/fabric/api/networking/v1/PlayerLookup	tracking	(Lnet/minecraft/world/entity/Entity;)Ljava/util/Collection;	public,static	(Lnet/minecraft/world/entity/Entity;)Ljava/util/Collection<Lnet/minecraft/server/level/ServerPlayer;>;	params=entity
C	net/fabricmc/fabric/api/networking/v1/ServerPlayNetworking	public,final	java/lang/Object	-	-	common
M	net/fabricmc/fabric/api/networking/v1/ServerPlayNetworking	registerGlobalReceiver	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type;Lnet/fabricmc/fabric/api/networking/v1/ServerPlayNetworking$PlayPayloadHandler;)Z	public,static	<T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type<TT;>;Lnet/fabricmc/fabric/api/networking/v1/ServerPlayNetworking$PlayPayloadHandler<TT;>;)Z	params=type,handler
M	net/fabricmc/fabric/api/networking/v1/ServerPlayNetworking	send	(Lnet/minecraft/server/level/ServerPlayer;Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;)V	public,static	-	params=player,payload
C	net/fabricmc/fabric/api/networking/v1/ServerPlayNetworking$Context	public,abstract,static,interface	java/lang/Object	-	-	common	outer=net/fabricmc/fabric/api/networking/v1/ServerPlayNetworking
M	net/fabricmc/fabric/api/networking/v1/ServerPlayNetworking$Context	player	()Lnet/minecraft/server/level/ServerPlayer;	public,abstract	-
C	net/fabricmc/fabric/api/networking/v1/ServerPlayNetworking$PlayPayloadHandler	public,abstract,static,interface	java/lang/Object	-	<T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>Ljava/lang/Object;	common	outer=net/fabricmc/fabric/api/networking/v1/ServerPlayNetworking
M	net/fabricmc/fabric/api/networking/v1/ServerPlayNetworking$PlayPayloadHandler	receive	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;Lnet/fabricmc/fabric/api/networking/v1/ServerPlayNetworking$Context;)V	public,abstract	(TT;Lnet/fabricmc/fabric/api/networking/v1/ServerPlayNetworking$Context;)V	params=payload,context
C	net/fabricmc/fabric/api/permission/v1/PermissionContextOwner	public,abstract,interface	java/lang/Object	-	-	common
M	net/fabricmc/fabric/api/permission/v1/PermissionContextOwner	checkPermission	(Lnet/minecraft/resources/Identifier;Z)Z	public	-	params=permission,defaultValue
C	net/fabricmc/loader/api/FabricLoader	public,abstract,interface	java/lang/Object	-	-	common
M	net/fabricmc/loader/api/FabricLoader	getConfigDir	()Ljava/nio/file/Path;	public,abstract	-
M	net/fabricmc/loader/api/FabricLoader	getGameDir	()Ljava/nio/file/Path;	public,abstract	-
M	net/fabricmc/loader/api/FabricLoader	getInstance	()Lnet/fabricmc/loader/api/FabricLoader;	public,static	-
M	net/fabricmc/loader/api/FabricLoader	isModLoaded	(Ljava/lang/String;)Z	public,abstract	-	params=id
X	com/mojang/authlib/GameProfile	class	0
